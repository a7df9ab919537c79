package keyward.content.boons;

import keyward.spell.Spell;

/** Makes one monster a better target than two. */
final class Duel extends Boon {
    Duel() {
        super("duel", Build.PATTER, "A word that strikes just one monster deals 2 more and stuns.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.thread().size() == 1 ? spell.withDamage(spell.damage() + 2).stunning() : spell;
    }
}
