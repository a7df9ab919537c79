package keyward.content.monsters;

import keyward.grid.Grid;
import keyward.grid.Shapes;
import keyward.rules.Actor;
import keyward.rules.AimingKind;
import keyward.rules.Monster;

/** Its letter is a countdown, so the turn decides which words can strike it. Its count is its place in the spelling. */
final class Yeti extends AimingKind {
    private static final String SPELLING = "you";
    private static final int KEEPS_OFF = 3;

    Yeti() {
        super("yeti", 'y', 3, 1);
    }

    @Override
    public String rule() {
        return "Its letter turns Y, O, U; then it hurls ice at your row, 3 tiles wide.";
    }

    @Override
    protected char letter(Monster self) {
        return SPELLING.charAt(Math.floorMod(self.count(), SPELLING.length()));
    }

    @Override
    protected void advance(Actor self) {
        boolean spelt = self.count() >= SPELLING.length() - 1;
        if (spelt && self.seesPlayer()) {
            self.aimAtPlayer();
            return;
        }
        self.setCount(spelt ? 0 : self.count() + 1);
        if (self.spanToPlayer() > KEEPS_OFF || !self.seesPlayer()) {
            self.chase();
        }
    }

    @Override
    protected int[] marks(Grid grid, Monster self) {
        return Shapes.around(grid, self.aim(), 1, (dx, dy) -> dy == 0);
    }

    @Override
    protected void release(Actor self) {
        self.blast();
        self.setCount(0);
    }

    @Override
    protected boolean sparesMonsters() {
        return true;
    }
}
