package keyward.content.boons;

import keyward.content.effects.Effects;
import keyward.spell.Strike;

/** Makes a long word the way into a crowd. */
final class Aegis extends Boon {
    Aegis() {
        super("aegis", Build.EPIC, "A word of 6 letters or more keeps all harm off you for 3 turns.");
    }

    @Override
    public void after(Strike strike) {
        if (strike.spell().length() >= 6) {
            strike.player().gain(Effects.WARD, 3);
        }
    }
}
