package keyward.rules;

/** Marks the player's tile from nearby, then jumps there. If someone is still on it, it hits them and drops back. */
final class Toad implements Telegraphed {
    private static final int RANGE = 3;

    @Override
    public String rule() {
        return "Within " + RANGE + " steps it marks your tile, then pounces on it over anything.";
    }

    @Override
    public void advance(Actor self) {
        if (self.spanToPlayer() <= RANGE && self.seesPlayer()) {
            self.aimAtPlayer();
        } else {
            self.chase();
        }
    }

    @Override
    public void release(Actor self) {
        int target = self.aim();
        self.blast();
        self.stepTo(target);
    }
}
