package keyward.content.boons;

import keyward.spell.Rack;
import keyward.spell.Spell;

/** Makes every word a letter cheaper. */
final class Echo extends Boon {
    Echo() {
        super("echo", Group.GIFT, 0, "The first letter of each word you cast stays in your rack.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.withCost(Rack.without(spell.cost(), spell.word().substring(0, 1)));
    }
}
