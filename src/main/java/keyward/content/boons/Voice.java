package keyward.content.boons;

import keyward.spell.Spell;

/** Makes short words worth casting. */
final class Voice extends Boon {
    Voice() {
        super("voice", Group.GIFT, 0, "Ordinary words deal 1 more.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.withDamage(spell.damage() + 1);
    }
}
