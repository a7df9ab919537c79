package keyward.content.words;

import keyward.content.effects.Effects;
import keyward.rules.PlayerActions;

/** A few turns in which to walk through anything. */
final class Wall extends TrueWord {
    Wall() {
        super("wall", "nothing can hurt you for 5 turns");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        return player.gain(Effects.WARD, 5);
    }
}
