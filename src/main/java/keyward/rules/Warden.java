package keyward.rules;

/** Near the player it blasts along its row and column, then along its diagonals, and then must rest. */
final class Warden implements Telegraphed {
    private static final int REACH = 4;
    private static final int PROVOKED = 3;
    private static final int PLUS = 0;
    private static final int CROSS = 1;

    @Override
    public String rule() {
        return "Bars the door while it lives; blasts a + and then an X, then rests.";
    }

    @Override
    public void advance(Actor self) {
        if (self.spanToPlayer() <= PROVOKED && self.seesPlayer()) {
            self.setCount(PLUS);
            self.aimAt(self.tile());
        } else {
            self.chase();
        }
    }

    @Override
    public int[] marks(Grid grid, Monster self) {
        return Shapes.rays(grid, self.tile(), self.count() == CROSS, REACH);
    }

    @Override
    public void release(Actor self) {
        self.blast();
        if (self.count() == PLUS && self.hunting()) {
            self.setCount(CROSS);
            self.aimAt(self.tile());
        } else {
            self.rest(1);
        }
    }

    @Override
    public boolean rooted() {
        return true;
    }
}
