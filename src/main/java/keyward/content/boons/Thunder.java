package keyward.content.boons;

import keyward.rules.PlayerActions;
import keyward.spell.Strike;

/** Lets one long word hold back a whole room. */
final class Thunder extends Boon {
    Thunder() {
        super("thunder", Build.EPIC, "A word of 6 letters or more stuns all in view but a boss.");
    }

    @Override
    public void after(Strike strike) {
        if (strike.spell().length() >= 6) {
            strike.bystanders().forEach(monster -> strike.stun(monster, PlayerActions.STUN_TURNS));
        }
    }
}
