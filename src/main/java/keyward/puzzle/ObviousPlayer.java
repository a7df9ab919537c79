package keyward.puzzle;

import java.util.List;
import keyward.rules.Event;
import keyward.rules.Floor;
import keyward.rules.State;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/** Plays what first comes to mind, without looking ahead. A puzzle is a floor on which that goes wrong. */
final class ObviousPlayer {
    private static final int PATIENCE = 60;

    private final Spellbook spellbook;
    private final Walk walk;

    ObviousPlayer(Floor floor, Spellbook spellbook) {
        this.spellbook = spellbook;
        walk = new Walk(floor);
    }

    /** The plainest safe word, which Tab would offer; or else the safe move that is nearest the way out or hits. */
    @Nullable
    Turn choose(Game game, boolean withWords) {
        for (CastOption option : withWords ? spellbook.plainest(game) : List.<CastOption>of()) {
            if (game.play(option.command()) instanceof Turn turn && ShortestSearch.unhurt(turn)) {
                return turn;
            }
        }
        Turn best = null;
        for (Command command : Choices.wordless(game)) {
            if (game.play(command) instanceof Turn turn
                    && ShortestSearch.unhurt(turn)
                    && (best == null || left(turn) < left(best))) {
                best = turn;
            }
        }
        return best;
    }

    /** How far from done a turn leaves things. A step is worth more than a blow, and a blow more than a wait. */
    private int left(Turn turn) {
        State state = turn.after().state();
        boolean hit = turn.events().stream()
                .anyMatch(event ->
                        event instanceof Event.Wound wound && wound.cause().player());
        return state.escaped() ? -2 : 2 * walk.steps(state) - (hit ? 1 : 0);
    }

    boolean wins(Game start, boolean withWords) {
        Game game = start;
        for (int i = 0; i < PATIENCE && game.status() == Status.PLAYING; i++) {
            Turn turn = choose(game, withWords);
            if (turn == null) {
                return false;
            }
            game = turn.after();
        }
        return game.status() == Status.WON;
    }

    /** How many commands of a route it would not have thought of. A step that is as good as its own is no surprise. */
    int surprises(List<Turn> route) {
        int surprises = 0;
        for (Turn turn : route) {
            boolean word = turn.command() instanceof Command.Cast;
            Turn own = choose(turn.before(), word);
            boolean expected = own != null && (word ? own.command().equals(turn.command()) : left(own) == left(turn));
            surprises += expected ? 0 : 1;
        }
        return surprises;
    }
}
