package keyward.content.boons;

import keyward.spell.Caster;
import keyward.spell.Spell;

/** Asks for words such as TROT and EASE. */
final class Bookend extends Boon {
    Bookend() {
        super("bookend", Build.RHYME, "A word that starts and ends with the same letter heals 1 if it slays.");
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        return word.charAt(0) == Letters.last(word);
    }

    @Override
    public Spell modify(Spell spell) {
        return suits(spell) ? spell.withHealing(spell.healing() + 1) : spell;
    }
}
