package keyward.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Distances in king's moves, over the tiles that one viewer sees and that are open to threads, which are measured so.
 * Ground that carries threads is not counted where it lies between the two ends.
 */
public final class KingDistances {
    public static final int UNREACHED = 1000;

    /** The square in view, with a closed border so that every open cell has eight neighbours. */
    private static final int SIDE = 2 * Sight.RADIUS + 3;

    /** Straight steps come first, so that a path bends only where it must. */
    private static final int[] STEPS = {1, -1, SIDE, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE};

    /** A way costs this for each move that counts and 1 for every move, so of two equal ways the more direct wins. */
    private static final int COUNTED = SIDE * SIDE;

    private final Grid grid;
    private final int viewer;
    private final boolean[] open = new boolean[SIDE * SIDE];

    private final boolean[] free = new boolean[SIDE * SIDE];
    /** For each cell that has been asked about, the cost of the way to every other plus one, or 0 if there is none. */
    private final int[] @Nullable [] maps = new int[SIDE * SIDE][];

    KingDistances(Grid grid, int viewer) {
        this.grid = grid;
        this.viewer = viewer;
        for (int dy = -Sight.RADIUS; dy <= Sight.RADIUS; dy++) {
            for (int dx = -Sight.RADIUS; dx <= Sight.RADIUS; dx++) {
                int tile = viewer + grid.tile(dx, dy);
                if (grid.contains(grid.x(viewer) + dx, grid.y(viewer) + dy)
                        && !grid.wall(tile)
                        && !grid.terrain(tile).has(Terrain.Trait.CUTS_THREADS)
                        && grid.sees(viewer, tile)) {
                    open[cell(tile)] = true;
                    free[cell(tile)] = grid.terrain(tile).has(Terrain.Trait.CARRIES_THREADS);
                }
            }
        }
    }

    int viewer() {
        return viewer;
    }

    /** The moves from one tile in view to another, or {@link #UNREACHED}. */
    public int between(int from, int to) {
        int cost = open[cell(from)] ? map(cell(from))[cell(to)] : 0;
        return cost == 0 ? UNREACHED : cost / COUNTED;
    }

    /** The tiles of a shortest way, without its first and with its last. Empty if there is none. */
    public List<Integer> path(int from, int to) {
        List<Integer> path = new ArrayList<>();
        int end = cell(to);
        int[] toEnd = map(end);
        for (int at = cell(from); toEnd[at] > 1; ) {
            int next = at;
            for (int step : STEPS) {
                boolean onWay = open[at + step] && toEnd[at + step] + leaving(at + step, end) == toEnd[at];
                next = next == at && onWay ? at + step : next;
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

    /** The cost of a move out of a cell, on a way that starts at {@code origin}. */
    private int leaving(int cell, int origin) {
        return free[cell] && cell != origin ? 1 : COUNTED + 1;
    }

    private synchronized int[] map(int origin) {
        int[] costs = maps[origin];
        if (costs == null) {
            costs = new int[open.length];
            Queue<Integer> queue = new ArrayDeque<>();
            if (open[origin]) {
                costs[origin] = 1;
                queue.add(origin);
            }
            while (!queue.isEmpty()) {
                int at = queue.remove();
                int cost = costs[at] + leaving(at, origin);
                for (int step : STEPS) {
                    if (open[at + step] && (costs[at + step] == 0 || cost < costs[at + step])) {
                        costs[at + step] = cost;
                        queue.add(at + step);
                    }
                }
            }
            maps[origin] = costs;
        }
        return costs;
    }
}
