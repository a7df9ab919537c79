package keyward.rules;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.Shapes;
import keyward.grid.TileMap;
import keyward.random.Rng;

/**
 * When a floor's reinforcements and runes come. Each draw is seeded by the floor's content and its turn, so a floor
 * plays the same wherever it was loaded from.
 *
 * @param period turns between reinforcements, or 0 for none
 * @param kinds what a reinforcement may be
 * @param runes how many runes appear in all
 * @param group how many reinforcements come together
 */
public record Clock(int period, List<Kind> kinds, int runes, int group) {
    public static final Clock STOPPED = new Clock(0, List.of(), 0, 1);

    /** Turns between the announcement and the arrival. */
    public static final int WARNING = 3;

    public static final int MIN_PERIOD = WARNING + 2;
    public static final int MAX_GROUP = 9;
    public static final int RUNE_PERIOD = 12;

    /** Vowels above all, then consonants that early monsters do not leave or that many words need. */
    private static final String RUNE_LETTERS = "aaaaeeeeeeiiioooudddppwwcclnst";

    public Clock {
        kinds = List.copyOf(kinds);
        if (period != 0 && period < MIN_PERIOD) {
            throw new IllegalArgumentException("the period must be 0, or at least " + MIN_PERIOD);
        }
        for (Kind kind : kinds) {
            if (kind.boss()) {
                throw new IllegalArgumentException("a " + kind.id() + " cannot be a reinforcement");
            }
        }
        if (group < 1 || group > MAX_GROUP) {
            throw new IllegalArgumentException("the group must be from 1 to " + MAX_GROUP);
        }
        if (runes < 0 || (period != 0 && kinds.isEmpty())) {
            throw new IllegalArgumentException("a clock needs kinds to send, and cannot owe runes");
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
        if (board.omen != TileMap.NOWHERE && countdown(turn) > WARNING) {
            arrive(board);
        } else if (countdown(turn) == WARNING) {
            board.omen = freeTile(board, board.floor.stream("omen", turn));
            if (board.omen != TileMap.NOWHERE) {
                board.record(new Event.Omen(WARNING));
            }
        }
        if (turn % RUNE_PERIOD == 0 && turn / RUNE_PERIOD <= runes) {
            Rng rng = board.floor.stream("rune", turn);
            char letter = RUNE_LETTERS.charAt(rng.below(RUNE_LETTERS.length()));
            int tile = freeTile(board, rng);
            if (tile != TileMap.NOWHERE) {
                board.addRune(new Rune(tile, letter));
            }
        }
    }

    /** Reinforcements come only on and around the announced tile, so they wait for anyone standing on it to leave. */
    private void arrive(Board board) {
        int omen = board.omen;
        if (board.occupied(omen)) {
            return;
        }
        List<Integer> tiles = new ArrayList<>(List.of(omen));
        for (int tile : Shapes.ring(board.grid, omen)) {
            if (tiles.size() < group && board.grid.safe(tile) && board.free(tile)) {
                tiles.add(tile);
            }
        }
        board.omen = TileMap.NOWHERE;
        Rng rng = board.floor.stream("reinforcement", board.turn);
        boolean seen = false;
        for (int tile : tiles) {
            Kind kind = kinds.get(rng.below(kinds.size()));
            board.monsters.add(Monster.summoned(kind, tile));
            seen |= board.witness(new Event.Arrived(kind, tile));
        }
        if (!seen) {
            board.record(new Event.ArrivedUnseen());
        }
    }

    private static int freeTile(Board board, Rng rng) {
        int count = board.grid.safeTileCount();
        int first = rng.below(count);
        for (int i = 0; i < count; i++) {
            int tile = board.grid.safeTile((first + i) % count);
            if (board.free(tile)) {
                return tile;
            }
        }
        return TileMap.NOWHERE;
    }
}
