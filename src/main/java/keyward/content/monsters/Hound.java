package keyward.content.monsters;

import keyward.grid.Move;
import keyward.rules.Actor;
import keyward.rules.Kind;

/** Takes two steps a turn, or one step and a bite. */
final class Hound extends Kind {
    Hound() {
        super("hound", 'h', 1, 1);
    }

    @Override
    public String rule() {
        return "Takes two steps a turn, or one step and a bite.";
    }

    @Override
    protected boolean strike(Actor self) {
        if (self.spanToPlayer() != 2) {
            return super.strike(self);
        }
        for (Move move : Move.DIRECTIONS) {
            int tile = self.grid().next(self.tile(), move);
            if (self.grid().span(tile, self.player()) == 1 && self.wasInView(tile) && self.stepTo(tile)) {
                if (self.hunting()) {
                    self.hitPlayer();
                }
                return true;
            }
        }
        return false;
    }

    @Override
    protected void advance(Actor self) {
        self.chase();
        if (self.hunting()) {
            self.chase();
        }
    }
}
