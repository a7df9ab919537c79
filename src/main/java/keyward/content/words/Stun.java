package keyward.content.words;

import keyward.rules.PlayerActions;

/** Stops a crowd. */
final class Stun extends TrueWord {
    Stun() {
        super("stun", "stuns all in view for 4 turns");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        return player.eachInView(monster -> !monster.immune(), monster -> monster.stun(4));
    }
}
