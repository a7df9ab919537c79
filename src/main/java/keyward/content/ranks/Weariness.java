package keyward.content.ranks;

import keyward.spell.Spell;

/** A great word no longer saves a player who is surrounded, and great words cannot be chained. */
final class Weariness extends Rank {
    Weariness() {
        super("A word of " + Spell.GREAT + " letters or more always takes a turn.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.length() >= Spell.GREAT ? spell.takingATurn() : spell;
    }
}
