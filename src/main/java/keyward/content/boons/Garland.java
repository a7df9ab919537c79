package keyward.content.boons;

import keyward.spell.Spell;

/** Pays for a wide thread in health. */
final class Garland extends Boon {
    Garland() {
        super("garland", Build.WEAVE, "A word that threads 3 monsters or more heals 1 if it slays.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.thread().size() >= 3 ? spell.withHealing(spell.healing() + 1) : spell;
    }
}
