package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Monster;

/** Steps every other turn. Beside the player it winds up, then smashes everything around it. */
final class Ogre extends AimingKind {
    Ogre() {
        super("ogre", 'o', 3, 2);
    }

    @Override
    public String rule() {
        return "Steps every other turn; beside you it winds up, then smashes all around.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.spanToPlayer() == 1) {
            self.aimAtPlayer();
        } else if (self.count() == 0) {
            self.setCount(1);
            self.chase();
        } else {
            self.setCount(0);
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.ring(grid, self.tile());
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.rest(1);
    }
}
