package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Monster;

/** Aims down a row or column and shoots next turn. The arrow stops at the first body. */
final class Archer extends AimingKind {
    private static final int RANGE = 5;

    Archer() {
        super("archer", 'a', 1, 1);
    }

    @Override
    public String rule() {
        return "Aims " + RANGE + " tiles down a row or column, shoots next turn, then rests.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.linedUp(self.tile(), RANGE)) {
            self.aimAtPlayer();
            return;
        }
        self.seek(tile -> self.linedUp(tile, RANGE));
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.line(grid, self.tile(), grid.heading(self.tile(), self.aim()), RANGE);
    }

    @Override
    protected void release(Actor self) {
        int end = self.tile();
        for (int tile : self.marks()) {
            end = tile;
            if (self.occupied(tile)) {
                break;
            }
        }
        self.showRelease(end);
        self.hit(end);
        self.rest(1);
    }
}
