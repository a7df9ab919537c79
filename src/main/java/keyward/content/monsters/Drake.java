package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Monster;

/** Its fire widens, so it can be dodged from beside it or from the far edge, but not from the middle. */
final class Drake extends AimingKind {
    private static final int RANGE = 3;
    private static final int REST = 2;

    Drake() {
        super("drake", 'd', 3, 2);
    }

    @Override
    public String rule() {
        return "In line within " + RANGE + ", it marks a widening cone, breathes, then rests " + REST + ".";
    }

    @Override
    protected void advance(Actor self) {
        if (self.linedUp(self.tile(), RANGE)) {
            self.aimAtPlayer();
        } else {
            self.chase();
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        Move heading = grid.heading(self.tile(), self.aim());
        return Shapes.around(grid, self.tile(), RANGE, (dx, dy) -> {
            int ahead = dx * heading.dx() + dy * heading.dy();
            int aside = Math.abs(dx * heading.dy() + dy * heading.dx());
            return ahead > aside && aside <= 1;
        });
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.rest(REST);
    }
}
