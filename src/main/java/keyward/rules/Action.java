package keyward.rules;

import keyward.grid.Move;

/**
 * What the player does with a turn, written in the words of {@link PlayerActions}. The rules do not ask whether the
 * player has earned it; the run does.
 */
public interface Action {
    /** Carries it out, and says whether it was possible. That may depend only on what the player can see. */
    boolean perform(PlayerActions player);

    /** One of the five plain moves. */
    static Action of(Move move) {
        return player -> player.move(move);
    }
}
