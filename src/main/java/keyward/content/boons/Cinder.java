package keyward.content.boons;

import keyward.content.effects.Obstacles;
import keyward.spell.Strike;

/** Makes the middle of a pack the place to strike. */
final class Cinder extends Boon {
    Cinder() {
        super("cinder", Build.WEAVE, "A word leaves a flame where it slays, which burns monsters beside it.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public void after(Strike strike) {
        strike.slain().forEach(monster -> strike.leave(Obstacles.FLAME, monster.tile()));
    }
}
