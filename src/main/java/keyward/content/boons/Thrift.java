package keyward.content.boons;

import keyward.spell.Spell;

/** Lets four-letter words nearly pay for themselves. */
final class Thrift extends Boon {
    Thrift() {
        super("thrift", Build.PATTER, "A word of exactly 4 letters draws 2 new ones.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.length() == 4 ? spell.drawing(2) : spell;
    }
}
