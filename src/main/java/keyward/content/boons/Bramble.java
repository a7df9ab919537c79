package keyward.content.boons;

import keyward.content.effects.Obstacles;
import keyward.spell.Strike;

/** Fences off the ground that a word has crossed. */
final class Bramble extends Boon {
    Bramble() {
        super("bramble", Build.WEAVE, "A thread leaves a hedge behind it, which blocks the way for 3 turns.");
    }

    @Override
    public void after(Strike strike) {
        strike.path().forEach(tile -> strike.leave(Obstacles.HEDGE, tile));
    }
}
