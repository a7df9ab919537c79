package keyward.content.boons;

import keyward.spell.Spell;

/** Pays for a wide thread in time. */
final class Braid extends Boon {
    Braid() {
        super("braid", Build.WEAVE, "A word that threads 3 monsters or more takes no turn.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.thread().size() >= 3 ? spell.takingNoTurn() : spell;
    }
}
