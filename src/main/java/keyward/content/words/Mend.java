package keyward.content.words;

import keyward.rules.PlayerActions;

/** Heals before the monsters answer. */
final class Mend extends TrueWord {
    Mend() {
        super("mend", "heals 2");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        return player.heal(Math.min(2, wounds));
    }

    @Override
    public boolean onlyHeals() {
        return true;
    }
}
