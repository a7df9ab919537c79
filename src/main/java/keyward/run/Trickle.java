package keyward.run;

import keyward.generation.Depth;
import keyward.rules.Floor;
import keyward.spell.LetterBag;

/** Letters that come by themselves to a rack that has run low, so that no floor ends as a game without words. */
public final class Trickle {
    /** It stops once the rack holds this many. */
    public static final int UP_TO = 4;

    private Trickle() {}

    /** The turns between letters, which grow with each act. */
    public static int period(int depth) {
        return 4 + 4 * Depth.at(depth).act();
    }

    /** Whether a floor has it. One with no reinforcements does not, since waiting there is free. */
    public static boolean runs(Floor floor) {
        return floor.clock().period() > 0 && !floor.puzzle();
    }

    /** Draws a letter if one is due after a turn. */
    static void afterTurn(GameDraft game) {
        if (game.state().turn() % period(game.depth) == 0
                && game.hero.rack().length() < Math.min(UP_TO, game.hero.rackSize())
                && runs(game.floor())) {
            game.gain(LetterBag.draw(
                    game.hero.rack(),
                    1,
                    game.floor().stream("trickle", game.state().turn())));
        }
    }
}
