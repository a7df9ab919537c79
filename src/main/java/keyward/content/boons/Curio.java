package keyward.content.boons;

import keyward.spell.Caster;
import keyward.spell.Strike;

/** Makes the awkward letters the ones to keep. */
final class Curio extends Boon {
    Curio() {
        super("curio", Build.RHYME, "A word with J, K, Q, V, X or Z deals 1 to all others in view.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        for (int i = 0; i < word.length(); i++) {
            if ("jkqvxz".indexOf(word.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void after(Strike strike) {
        if (suits(strike.spell())) {
            strike.bystanders().forEach(monster -> strike.hit(monster, 1));
        }
    }
}
