package keyward.content.boons;

import keyward.spell.Spell;

/** Makes short words worth casting. */
final class Voice extends Boon {
    Voice() {
        super("voice", Build.PATTER, "Ordinary words deal 1 more.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.withDamage(spell.damage() + 1);
    }
}
