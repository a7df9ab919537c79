package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Cause;
import keyward.rules.Monster;

/**
 * Near the player it blasts along its row and column, then along its diagonals, and then must rest. At half health it
 * reverses the order, so the dance that has been working stops working.
 */
final class Warden extends AimingKind {
    private static final int REACH = 4;
    private static final int PROVOKED = 3;
    // Its count holds two flags about the blast that it is aiming.
    private static final int DIAGONAL = 1;
    private static final int SECOND = 2;

    Warden() {
        super("warden", 'w', 8, 2);
    }

    @Override
    public String rule() {
        return "Bars the door, shuns words under 5, blasts a + and an X, then rests.";
    }

    @Override
    protected void advance(Actor self) {
        if (self.spanToPlayer() <= PROVOKED && self.seesPlayer()) {
            self.setCount(2 * self.health() <= self.kind().health() ? DIAGONAL : 0);
            self.aimAt(self.tile());
        } else {
            self.chase();
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.rays(grid, self.tile(), (self.count() & DIAGONAL) != 0, REACH);
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        if ((self.count() & SECOND) == 0 && self.hunting()) {
            self.setCount((self.count() ^ DIAGONAL) | SECOND);
            self.aimAt(self.tile());
        } else {
            self.rest(1);
        }
    }

    @Override
    protected int wound(Monster self, Cause cause, int damage) {
        return cause instanceof Cause.ByWord ? damage : 1;
    }

    @Override
    public boolean rooted() {
        return true;
    }

    @Override
    public boolean boss() {
        return true;
    }

    @Override
    public boolean ownsLetter() {
        return true;
    }

    @Override
    public int shortestWord() {
        return 5;
    }
}
