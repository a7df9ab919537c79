package keyward.solver;

import java.util.Arrays;
import java.util.function.IntPredicate;
import keyward.grid.Move;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/** A shortest walk over ground that the player knows to be safe. */
public final class ShortestWalk {
    private final View view;

    /** From the last step back to the first. */
    private final int[] tiles;

    private ShortestWalk(View view, int[] tiles) {
        this.view = view;
        this.tiles = tiles;
    }

    /**
     * The walk to the nearest goal other than the player's own tile, or null if none can be reached.
     *
     * @param avoided tiles that may end the walk but not be passed through
     */
    public static @Nullable ShortestWalk toNearest(View view, IntPredicate goal, IntPredicate avoided) {
        return search(view, goal, avoided, false);
    }

    /** The walk to a tile if all unseen ground were floor. Its first step, at least, is known to be safe. */
    public static @Nullable ShortestWalk hopefully(View view, int goal, IntPredicate avoided) {
        return search(view, tile -> tile == goal, avoided, true);
    }

    private static boolean unseen(View view, int tile) {
        TileMap plane = view.plane();
        return !view.knows(tile) && plane.contains(plane.x(tile), plane.y(tile));
    }

    private static @Nullable ShortestWalk search(View view, IntPredicate goal, IntPredicate avoided, boolean hopeful) {
        TileMap plane = view.plane();
        int[] strides = {plane.tile(0, -1), 1, plane.tile(0, 1), -1};
        byte[] cameBy = new byte[plane.tileLimit()];
        int[] queue = new int[64];
        int tail = 0;
        queue[tail++] = view.player();
        cameBy[view.player()] = -1;
        for (int head = 0; head < tail; head++) {
            for (int way = 0; way < strides.length; way++) {
                int tile = queue[head] + strides[way];
                if (cameBy[tile] != 0 || !(view.safe(tile) || (hopeful && unseen(view, tile)))) {
                    continue;
                }
                cameBy[tile] = (byte) (way + 1);
                if (goal.test(tile)) {
                    return new ShortestWalk(view, retrace(tile, cameBy, strides));
                }
                if (!avoided.test(tile)) {
                    queue = tail < queue.length ? queue : Arrays.copyOf(queue, 2 * tail);
                    queue[tail++] = tile;
                }
            }
        }
        return null;
    }

    private static int[] retrace(int end, byte[] cameBy, int[] strides) {
        int length = 0;
        for (int tile = end; cameBy[tile] > 0; tile -= strides[cameBy[tile] - 1]) {
            length++;
        }
        int[] tiles = new int[length];
        for (int i = 0, tile = end; i < length; tile -= strides[cameBy[tile] - 1]) {
            tiles[i++] = tile;
        }
        return tiles;
    }

    public int length() {
        return tiles.length;
    }

    public Move firstMove() {
        return view.plane().heading(view.player(), tiles[tiles.length - 1]);
    }
}
