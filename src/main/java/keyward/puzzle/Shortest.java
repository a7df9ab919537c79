package keyward.puzzle;

import java.math.BigInteger;
import java.util.List;
import keyward.run.Command;
import keyward.run.Spellbook;
import keyward.run.Turn;

/**
 * What a search for the fewest turns found.
 *
 * @param turns the fewest turns if it was {@code SOLVED}; if it stopped, no solution is shorter than this
 * @param route one shortest solution, with as few and as plain words as any, or empty if it was not solved
 * @param solutions how many lists of commands take that many turns; a word's threads count apart only if they end apart
 * @param positions how many positions it kept
 */
public record Shortest(Result result, int turns, List<Turn> route, BigInteger solutions, int positions) {
    /** How a search ended. */
    public enum Result {
        SOLVED,
        /** Every position that can be reached unhurt was tried. */
        IMPOSSIBLE,
        OUT_OF_MEMORY,
        OUT_OF_BUDGET,
        /** One position had more threads than can be listed. */
        TOO_CROWDED
    }

    public boolean solved() {
        return result == Result.SOLVED;
    }

    /** Whether the search ran to its end. */
    public boolean exact() {
        return solved() || result == Result.IMPOSSIBLE;
    }

    /** The route as plain mode reads it. A thread is spelt out only if the word alone would take another. */
    public List<String> commands() {
        return route.stream().map(Shortest::text).toList();
    }

    public static String text(Turn turn) {
        if (turn.command() instanceof Command.Cast cast
                && turn.before().play(Spellbook.cast(turn.before(), cast.word())) instanceof Turn usual
                && Position.of(usual.after()).equals(Position.of(turn.after()))) {
            return "cast " + cast.word();
        }
        return turn.command().text();
    }
}
