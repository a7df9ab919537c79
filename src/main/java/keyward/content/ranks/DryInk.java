package keyward.content.ranks;

import keyward.spell.Spell;

/** Good words no longer pay for themselves. */
final class DryInk extends Rank {
    DryInk() {
        super("A word draws back one letter fewer.");
    }

    @Override
    public Spell modify(Spell spell) {
        return spell.drawing(spell.draws() > 0 ? -1 : 0);
    }
}
