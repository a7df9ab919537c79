package keyward.content.boons;

import keyward.spell.Caster;
import keyward.spell.Spell;

/** Asks for verbs. */
final class Tense extends Boon {
    Tense() {
        super("tense", Build.RHYME, "A word ending in ED or ING takes no turn, and draws a letter.");
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        return Letters.endsWith(word, "ed") || Letters.endsWith(word, "ing");
    }

    @Override
    public Spell modify(Spell spell) {
        return suits(spell) ? spell.takingNoTurn().drawing(1) : spell;
    }
}
