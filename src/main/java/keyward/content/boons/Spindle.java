package keyward.content.boons;

import keyward.spell.Spell;

/** Pays for a wide thread in letters. */
final class Spindle extends Boon {
    Spindle() {
        super("spindle", Build.WEAVE, "A word draws a new letter for each monster threaded after the first.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.drawing(spell.thread().size() - 1);
    }
}
