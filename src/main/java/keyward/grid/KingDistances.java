package keyward.grid;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Distances in king's moves, over the tiles that one viewer sees and that are not wall. Threads are measured so. */
public final class KingDistances {
    public static final int UNREACHED = 1000;

    /** The square in view, with a closed border so that every open cell has eight neighbours. */
    private static final int SIDE = 2 * Sight.RADIUS + 3;

    /** Straight steps come first, so that a path bends only where it must. */
    private static final int[] STEPS = {1, -1, SIDE, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE};

    private final Grid grid;
    private final int viewer;
    private final boolean[] open = new boolean[SIDE * SIDE];

    /** For each cell that has been asked about, the moves to every other plus one, or 0 if there is no way. */
    private final byte[] @Nullable [] maps = new byte[SIDE * SIDE][];

    KingDistances(Grid grid, int viewer) {
        this.grid = grid;
        this.viewer = viewer;
        for (int dy = -Sight.RADIUS; dy <= Sight.RADIUS; dy++) {
            for (int dx = -Sight.RADIUS; dx <= Sight.RADIUS; dx++) {
                int tile = viewer + grid.tile(dx, dy);
                if (grid.contains(grid.x(viewer) + dx, grid.y(viewer) + dy)
                        && !grid.wall(tile)
                        && grid.sees(viewer, tile)) {
                    open[cell(tile)] = true;
                }
            }
        }
    }

    int viewer() {
        return viewer;
    }

    /** The moves from one tile in view to another, or {@link #UNREACHED}. */
    public int between(int from, int to) {
        int moves = open[cell(from)] ? map(cell(from))[cell(to)] : 0;
        return moves == 0 ? UNREACHED : moves - 1;
    }

    /** The tiles of a shortest way, without its first and with its last. Empty if there is none. */
    public List<Integer> path(int from, int to) {
        List<Integer> path = new ArrayList<>();
        byte[] toEnd = map(cell(to));
        for (int at = cell(from); toEnd[at] > 1; ) {
            int next = at;
            for (int step : STEPS) {
                next = next == at && toEnd[at + step] == toEnd[at] - 1 ? at + step : next;
            }
            at = next;
            path.add(viewer + grid.tile(at % SIDE - SIDE / 2, at / SIDE - SIDE / 2));
        }
        return path;
    }

    /** A tile outside the square gets the first cell, which is closed. */
    private int cell(int tile) {
        int dx = grid.x(tile) - grid.x(viewer);
        int dy = grid.y(tile) - grid.y(viewer);
        return Math.max(Math.abs(dx), Math.abs(dy)) > Sight.RADIUS ? 0 : (dy + SIDE / 2) * SIDE + dx + SIDE / 2;
    }

    private synchronized byte[] map(int origin) {
        byte[] moves = maps[origin];
        if (moves == null) {
            moves = new byte[open.length];
            int[] queue = new int[open.length];
            int tail = open[origin] ? 1 : 0;
            queue[0] = origin;
            moves[origin] = (byte) tail;
            for (int head = 0; head < tail; head++) {
                for (int step : STEPS) {
                    int next = queue[head] + step;
                    if (open[next] && moves[next] == 0) {
                        moves[next] = (byte) (moves[queue[head]] + 1);
                        queue[tail++] = next;
                    }
                }
            }
            maps[origin] = moves;
        }
        return moves;
    }
}
