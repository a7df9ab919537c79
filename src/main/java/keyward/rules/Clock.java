package keyward.rules;

import java.util.List;
import keyward.random.Rng;

/**
 * When a floor's reinforcements and runes come. Each draw is seeded by the floor's content and its turn, so a floor
 * plays the same wherever it was loaded from.
 *
 * @param period turns between reinforcements, or 0 for none
 * @param kinds what a reinforcement may be
 * @param runes how many runes appear in all
 */
public record Clock(int period, List<Kind> kinds, int runes) {
    public static final Clock STOPPED = new Clock(0, List.of(), 0);

    /** Turns between the announcement and the arrival. */
    public static final int WARNING = 3;

    public static final int MIN_PERIOD = WARNING + 2;
    public static final int RUNE_PERIOD = 12;

    /** Vowels above all, then consonants that early monsters do not leave or that many words need. */
    private static final String RUNE_LETTERS = "aaaaeeeeeeiiioooudddppwwcclnst";

    public Clock {
        kinds = List.copyOf(kinds);
        if (runes < 0 || (period != 0 && (period < MIN_PERIOD || kinds.isEmpty())) || kinds.contains(Kind.WARDEN)) {
            throw new IllegalArgumentException("not a usable clock: " + period + " " + kinds + " " + runes);
        }
    }

    /** Whether the turn count can still change what happens after {@code turn}. */
    public boolean running(int turn) {
        return period > 0 || turn / RUNE_PERIOD < runes;
    }

    /** Turns from {@code turn} until the next reinforcement is due, or 0 if none ever is. */
    public int countdown(int turn) {
        return period == 0 ? 0 : period - turn % period;
    }

    void tick(Board board) {
        int turn = board.turn;
        if (board.omen != Plane.NOWHERE && countdown(turn) > WARNING) {
            arrive(board);
        } else if (countdown(turn) == WARNING) {
            board.omen = freeTile(board, board.floor.stream("omen", turn));
            if (board.omen != Plane.NOWHERE) {
                board.hear(Event.Type.OMEN, WARNING);
            }
        }
        if (turn % RUNE_PERIOD == 0 && turn / RUNE_PERIOD <= runes) {
            Rng rng = board.floor.stream("rune", turn);
            char letter = RUNE_LETTERS.charAt(rng.below(RUNE_LETTERS.length()));
            int tile = freeTile(board, rng);
            if (tile != Plane.NOWHERE) {
                board.addRune(new Rune(tile, letter));
            }
        }
    }

    /** A reinforcement comes only where it was announced, so it waits for anyone standing there to leave. */
    private void arrive(Board board) {
        int tile = board.omen;
        if (board.occupied(tile)) {
            return;
        }
        Kind kind = kinds.get(board.floor.stream("reinforcement", board.turn).below(kinds.size()));
        board.crowd.add(Monster.summoned(kind, tile));
        board.omen = Plane.NOWHERE;
        if (!board.witness(Event.Type.ARRIVED, null, kind, tile, tile, 0)) {
            board.hear(Event.Type.ARRIVED, 0);
        }
    }

    private static int freeTile(Board board, Rng rng) {
        int[] tiles = board.grid.standing();
        int first = rng.below(tiles.length);
        for (int i = 0; i < tiles.length; i++) {
            int tile = tiles[(first + i) % tiles.length];
            if (board.free(tile)) {
                return tile;
            }
        }
        return Plane.NOWHERE;
    }
}
