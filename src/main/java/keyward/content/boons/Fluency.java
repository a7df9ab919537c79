package keyward.content.boons;

import keyward.spell.Spell;

/** Brings the free turn within reach of an ordinary rack. */
final class Fluency extends Boon {
    Fluency() {
        super("fluency", Build.EPIC, "A word of 6 letters takes no turn.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.length() == 6 ? spell.takingNoTurn() : spell;
    }
}
