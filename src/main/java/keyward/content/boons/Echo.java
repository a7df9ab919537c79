package keyward.content.boons;

import keyward.spell.Spell;

/** Makes every word a letter cheaper. */
final class Echo extends Boon {
    Echo() {
        super("echo", Build.PATTER, "The first letter that your rack pays for a word stays in it.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.cost().isEmpty() ? spell : spell.withCost(spell.cost().substring(1));
    }
}
