package keyward.rules;

/** Takes two steps a turn, or one step and a bite. */
final class Hound implements Behaviour {
    @Override
    public String rule() {
        return "Takes two steps a turn, or one step and a bite.";
    }

    @Override
    public boolean strike(Actor self) {
        if (self.spanToPlayer() != 2) {
            return Behaviour.super.strike(self);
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
    public void advance(Actor self) {
        self.chase();
        if (self.hunting()) {
            self.chase();
        }
    }
}
