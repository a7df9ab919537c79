package keyward.puzzle;

import java.util.List;
import keyward.content.boons.Boon;
import keyward.grid.SeenTiles;
import keyward.rules.Floor;
import keyward.rules.State;
import keyward.run.Game;
import keyward.run.Hero;
import org.jspecify.annotations.Nullable;

/** All of a game that decides what can follow on its floor. The score is left out, and the turn if no clock reads it. */
record Position(
        State state,
        Hero hero,
        List<Boon> offer,
        List<Integer> used,
        int wordsCast,
        @Nullable SeenTiles memory) {
    static Position of(Game game) {
        Floor floor = game.floor();
        State state = game.state();
        return new Position(
                floor.clock().running(state.turn()) ? state : state.withTurn(0),
                game.hero(),
                game.offer(),
                game.visit().used(),
                // The letters that a word draws depend on how many words came before it.
                game.tally().words(),
                // A vault opens only once it has been seen. Nothing else depends on the fog.
                floor.features().isEmpty() ? null : game.visit().knowledge().memory());
    }

    /** This position for a player who will cast nothing, to whom letters make no difference. */
    Position withoutLetters() {
        return new Position(state, hero.withRack(""), offer, used, wordsCast, memory);
    }
}
