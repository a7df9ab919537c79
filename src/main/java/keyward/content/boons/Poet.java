package keyward.content.boons;

import keyward.spell.Spell;

/** Turns long words into health. */
final class Poet extends Boon {
    Poet() {
        super("poet", Build.EPIC, "A word of 5 letters or more that slays also heals 1.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.word().length() >= 5 ? spell.withHealing(spell.healing() + 1) : spell;
    }
}
