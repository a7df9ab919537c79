package keyward.content.boons;

import keyward.spell.Spell;

/** Makes low health a place to stay. */
final class Grit extends Boon {
    Grit() {
        super("grit", Build.BRAWL, "While your health is 2 or less, each word draws 2 more letters.");
    }

    @Override
    public boolean rare() {
        return true;
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.caster().health() <= 2 ? spell.drawing(2) : spell;
    }
}
