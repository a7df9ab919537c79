package keyward.content.boons;

import keyward.rules.Mood;
import keyward.spell.Strike;

/** Lets a short word finish what a stun began. */
final class Dagger extends Boon {
    Dagger() {
        super("dagger", Build.STEALTH, "A word strikes a sleeping or stunned monster twice.");
    }

    @Override
    public void after(Strike strike) {
        for (int i = 0; i < strike.targets().size(); i++) {
            Mood mood = strike.targets().get(i).mood();
            if (mood == Mood.ASLEEP || mood == Mood.STUNNED) {
                strike.hit(strike.struck().get(i));
            }
        }
    }
}
