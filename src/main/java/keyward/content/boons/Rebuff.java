package keyward.content.boons;

import keyward.rules.Actor;
import keyward.spell.Strike;

/** Lets a word too short to slay buy time, or use a chasm. */
final class Rebuff extends Boon {
    Rebuff() {
        super("rebuff", Build.PATTER, "A word of 3 or 4 letters pushes back and stuns what it strikes.");
    }

    @Override
    public void after(Strike strike) {
        if (strike.spell().length() <= 4) {
            strike.survivors().stream().filter(Actor::movable).forEach(strike.player()::pushAway);
        }
    }
}
