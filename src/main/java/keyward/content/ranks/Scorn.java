package keyward.content.ranks;

import keyward.spell.Spell;

/** Takes away the word that was always there. */
final class Scorn extends Rank {
    Scorn() {
        super("Words of three letters fail.");
    }

    @Override
    public int shortestWord() {
        return Spell.MIN_LENGTH + 1;
    }
}
