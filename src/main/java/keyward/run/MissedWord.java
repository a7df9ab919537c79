package keyward.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A common word that the player could have cast, and that would have scored more than any that they did.
 *
 * @param game the moment at which it could have been cast
 */
public record MissedWord(Game game, CastOption option) {
    /** A word that strikes one monster is no loss worth telling of. */
    private static final int FEWEST_STRUCK = 2;

    private static final int CONSIDERED = 5;

    /** The best one in some turns, or null if the player's own words were as good. */
    public static @Nullable MissedWord among(List<Turn> turns, Spellbook spellbook) {
        int toBeat = 0;
        for (Turn turn : turns) {
            toBeat = turn.command() instanceof Command.Cast cast
                    ? Math.max(toBeat, Casting.points(turn.before(), cast))
                    : toBeat;
        }
        MissedWord best = null;
        for (Turn turn : turns) {
            Game game = turn.before();
            if (game.offer().isEmpty() && game.view().seen().monsters().size() >= FEWEST_STRUCK) {
                for (CastOption option : spellbook.best(game, CONSIDERED)) {
                    if (option.points() > toBeat
                            && option.struck() >= FEWEST_STRUCK
                            && option.step().harm() == 0
                            && !turns.get(turns.size() - 1).after().hero().hasCast(option.word())) {
                        toBeat = option.points();
                        best = new MissedWord(game, option);
                    }
                }
            }
        }
        return best;
    }
}
