package keyward.content.boons;

import keyward.spell.Caster;
import keyward.spell.Spell;

/** Makes the end of this word the start of the next. */
final class Relay extends Boon {
    Relay() {
        super("relay", Build.RHYME, "A word that starts with the last letter of your last one draws 2.");
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        return !caster.lastWord().isEmpty() && word.charAt(0) == Letters.last(caster.lastWord());
    }

    @Override
    public Spell modify(Spell spell) {
        return suits(spell) ? spell.drawing(2) : spell;
    }
}
