package keyward.content.boons;

import keyward.spell.Spell;

/** Pays for a wide thread in letters. */
final class Spindle extends Boon {
    Spindle() {
        super("spindle", Build.WEAVE, "A word that threads 2 monsters or more draws 2 more letters.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.drawing(spell.thread().size() > 1 ? 2 : 0);
    }
}
