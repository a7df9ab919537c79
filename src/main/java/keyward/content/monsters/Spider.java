package keyward.content.monsters;

import keyward.grid.Move;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.Kind;

/** Scuttles diagonally where that brings it closer, and bites only on the diagonal. */
final class Spider extends Kind {
    Spider() {
        super("spider", 's', 1, 1);
    }

    @Override
    public String rule() {
        return "Scuttles closer on the diagonal, and bites only on the diagonal.";
    }

    @Override
    protected boolean strike(Actor self) {
        return onDiagonal(self) && self.hitPlayer();
    }

    @Override
    protected void advance(Actor self) {
        if (onDiagonal(self) || self.spanToPlayer() == 1) {
            return;
        }
        int best = self.tile();
        for (int tile : Shapes.corners(self.grid(), self.tile())) {
            if (self.stepsToPlayer(tile) < self.stepsToPlayer(best) && self.canEnter(tile)) {
                best = tile;
            }
        }
        if (best == self.tile() && self.spanToPlayer() == 2) {
            // Two tiles away in a line, no diagonal is closer, but one is a place to bite from.
            for (int tile : Shapes.corners(self.grid(), self.tile())) {
                if (self.stepsToPlayer(tile) == 2 && self.canEnter(tile)) {
                    best = tile;
                }
            }
        }
        if (!self.stepTo(best)) {
            self.chase();
        }
    }

    private static boolean onDiagonal(Actor self) {
        return self.spanToPlayer() == 2 && self.headingToPlayer() == Move.WAIT;
    }
}
