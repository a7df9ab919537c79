package keyward.rules;

/** Aims down a row or column and shoots next turn. The arrow stops at the first body. */
final class Archer implements Telegraphed {
    private static final int RANGE = 5;

    @Override
    public String rule() {
        return "Aims " + RANGE + " tiles down a row or column, shoots next turn, then rests.";
    }

    @Override
    public void advance(Actor self) {
        if (self.linedUp(self.tile(), RANGE)) {
            self.aimAtPlayer();
            return;
        }
        for (Move move : Move.DIRECTIONS) {
            int tile = self.grid().next(self.tile(), move);
            if (self.linedUp(tile, RANGE) && self.stepTo(tile)) {
                return;
            }
        }
        self.chase();
    }

    @Override
    public int[] marks(Grid grid, Monster self) {
        return Shapes.line(grid, self.tile(), grid.heading(self.tile(), self.aim()), RANGE);
    }

    @Override
    public void release(Actor self) {
        int end = self.tile();
        for (int tile : self.marks()) {
            end = tile;
            if (self.occupied(tile)) {
                break;
            }
        }
        self.announce(Event.Type.RELEASED, end);
        self.hit(end);
        self.rest(1);
    }
}
