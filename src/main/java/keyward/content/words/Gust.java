package keyward.content.words;

import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** Shoves a whole crowd. */
final class Gust extends TrueWord {
    Gust() {
        super("gust", "blows all in view " + PlayerActions.PUSH_DISTANCE + " tiles away, stunned");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        return player.eachInView(Actor::movable, player::pushAway);
    }
}
