package keyward.content.boons;

import keyward.spell.Caster;
import keyward.spell.Spell;

/** Asks for a run of words with one ending. */
final class Couplet extends Boon {
    Couplet() {
        super("couplet", Build.RHYME, "A word that ends in the same 2 letters as your last one draws 3.");
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        String last = caster.lastWord();
        return last.length() >= 2 && Letters.endsWith(word, last.substring(last.length() - 2));
    }

    @Override
    public Spell modify(Spell spell) {
        return suits(spell) ? spell.drawing(3) : spell;
    }
}
