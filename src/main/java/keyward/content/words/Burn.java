package keyward.content.words;

import keyward.rules.PlayerActions;

/** Clears the ground around the player. */
final class Burn extends TrueWord {
    Burn() {
        super("burn", "deals 3 to all in view within 3 steps");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        return player.eachInView(
                monster -> monster.spanToPlayer() <= 3 && !monster.immune(), monster -> player.strike(monster, 3));
    }
}
