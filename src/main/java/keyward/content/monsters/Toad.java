package keyward.content.monsters;

import keyward.rules.Actor;
import keyward.rules.AimingKind;

/** Marks the player's tile from nearby, then jumps there. If someone is still on it, it hits them and drops back. */
final class Toad extends AimingKind {
    private static final int RANGE = 3;

    Toad() {
        super("toad", 't', 2, 1);
    }

    @Override
    public String rule() {
        return "Within " + RANGE + " steps it marks your tile, then pounces on it over anything.";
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
    protected void release(Actor self) {
        int target = self.aim();
        self.blast();
        self.stepTo(target);
    }
}
