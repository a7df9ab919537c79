package keyward.content.boons;

import keyward.spell.Caster;
import keyward.spell.Strike;

/** Asks for words such as LETTER and MOON. */
final class Twin extends Boon {
    Twin() {
        super("twin", Build.RHYME, "A double letter costs only one, and makes its word strike twice.");
    }

    @Override
    public boolean freeDoubles() {
        return true;
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        for (int i = 1; i < word.length(); i++) {
            if (word.charAt(i) == word.charAt(i - 1)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void after(Strike strike) {
        if (suits(strike.spell())) {
            strike.survivors().forEach(strike::hit);
        }
    }
}
