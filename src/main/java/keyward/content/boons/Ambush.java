package keyward.content.boons;

import keyward.spell.Spell;

/** Rewards striking from the edge of sight. */
final class Ambush extends Boon {
    Ambush() {
        super("ambush", Build.STEALTH, "A word cast while every monster in view is asleep costs nothing.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.caster().unnoticed() ? spell.withCost("") : spell;
    }
}
