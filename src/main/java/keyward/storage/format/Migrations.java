package keyward.storage.format;

import keyward.generation.Difficulty;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/**
 * Brings what an earlier release stored up to today's format, as it is read. Each step rewrites the JSON of one format
 * as that of the next, so a new format adds one step here and changes no other.
 */
final class Migrations {
    private Migrations() {}

    /** A whole game. */
    static Node game(Node game, int format) throws BadFileException {
        return format <= 1
                ? game.replacedBy(Format1To2.game(JsonOut.compact(), null, game).toString())
                : game;
    }

    /** A turn, which states its own format because a journal can outlive the release that began it. */
    static Node turn(Node turn) throws BadFileException {
        return Format.of(turn) <= 1 ? turn.replacedBy(Format1To2.turn(turn).toString()) : turn;
    }

    /**
     * Format 1 had no ranks, and its standard game had a quicker clock. A run of that game is still a standard one, and
     * its floors keep their own clocks.
     */
    static Difficulty difficulty(Difficulty stored, boolean hasRank) {
        boolean wasStandard =
                !hasRank && stored.health() == 5 && stored.monsterPercent() == 100 && stored.clockPeriod() == 30;
        return wasStandard ? Difficulty.STANDARD : stored;
    }
}
