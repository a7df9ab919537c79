package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Monster;

/** Pins the player to one tile for a turn, which is harmless alone and dire beside anything that marks that tile. */
final class Jailer extends AimingKind {
    private static final int RANGE = 5;

    Jailer() {
        super("jailer", 'j', 3, 2);
    }

    @Override
    public String rule() {
        return "Within " + RANGE + " it cages you: the tiles around you are hit, so stand still.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.spanToPlayer() <= RANGE && self.seesPlayer()) {
            self.aimAtPlayer();
        } else {
            self.chase();
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.ring(grid, self.aim());
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.rest(1);
    }

    @Override
    protected boolean sparesMonsters() {
        return true;
    }
}
