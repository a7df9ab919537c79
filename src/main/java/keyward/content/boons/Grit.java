package keyward.content.boons;

import keyward.spell.Spell;

/** Makes low health a place to stay. */
final class Grit extends Boon {
    Grit() {
        super("grit", Build.BRAWL, "While your health is 2 or less, words cost nothing.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.caster().health() <= 2 ? spell.withCost("") : spell;
    }
}
