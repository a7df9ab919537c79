package keyward.generation;

import java.util.Arrays;
import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;

/**
 * Noise smoothed into caverns around a net of winding passages. The net is two tiles wide and spans the floor, so the
 * caves have loops, no dead half and no long crawl.
 */
final class Caves {
    private static final int NOISE_IN_256 = 140;
    private static final int PASSES = 2;
    private static final int CELL_WIDTH = 7;
    private static final int CELL_HEIGHT = 6;
    private static final int LOOP_PERCENT = 55;

    private final GridBuilder sketch;
    private final Rng rng;
    private final int row;

    /** One where rock may be, and zero on the passages. */
    private final byte[] undug;

    Caves(GridBuilder sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
        row = sketch.tile(0, 1);
        undug = new byte[sketch.tileLimit()];
        Arrays.fill(undug, (byte) 1);
    }

    void carve() {
        int inside = digPassages();
        byte[] rock = noise();
        for (int pass = 0; pass < PASSES; pass++) {
            rock = smooth(rock);
        }
        sketch.fill(1, 1, sketch.width(), sketch.height(), Terrain.WALL);
        flood(rock, inside);
    }

    /** Joins one spot in each cell of a coarse grid to the cell west of it, north of it, or both. Returns a spot. */
    private int digPassages() {
        int across = Math.max(1, (sketch.width() + CELL_WIDTH / 2) / CELL_WIDTH);
        int down = Math.max(1, (sketch.height() + CELL_HEIGHT / 2) / CELL_HEIGHT);
        int[] spots = new int[across];
        for (int j = 0; j < down; j++) {
            for (int i = 0; i < across; i++) {
                int spot = sketch.tile(within(i, across, sketch.width()), within(j, down, sketch.height()));
                boolean both = rng.chance(LOOP_PERCENT);
                boolean west = j == 0 || (i > 0 && rng.chance(50));
                dig(spot, i > 0 && (both || west) ? spots[i - 1] : spot);
                dig(spot, j > 0 && (both || !west) ? spots[i] : spot);
                spots[i] = spot;
            }
        }
        return spots[0];
    }

    /** A coordinate in one of several equal parts of a side, short of the last so that a passage fits. */
    private int within(int part, int parts, int side) {
        int first = 1 + part * side / parts;
        return rng.between(first, Math.max(first, (part + 1) * side / parts - 2));
    }

    private void dig(int from, int to) {
        int tile = from;
        while (true) {
            undug[tile] = 0;
            undug[tile + 1] = 0;
            undug[tile + row] = 0;
            undug[tile + row + 1] = 0;
            if (tile == to) {
                return;
            }
            int dx = sketch.x(to) - sketch.x(tile);
            int dy = sketch.y(to) - sketch.y(tile);
            boolean sideways = rng.below(Math.abs(dx) + Math.abs(dy)) < Math.abs(dx);
            tile += sideways ? Integer.signum(dx) : Integer.signum(dy) * row;
        }
    }

    /** One for rock and zero for air, by tile. The outer ring is noise too, so that caves reach the edge. */
    private byte[] noise() {
        byte[] rock = new byte[sketch.tileLimit()];
        for (int y = 0; y <= sketch.height() + 1; y++) {
            long draw = 0;
            for (int x = 0; x <= sketch.width() + 1; x++) {
                draw = x % Long.BYTES == 0 ? rng.next() : draw >>> Byte.SIZE;
                int tile = sketch.tile(x, y);
                rock[tile] = (byte) ((((int) (draw & 255) - NOISE_IN_256) >>> 31) & undug[tile]);
            }
        }
        return rock;
    }

    /** Rock stays where most of the nine tiles around are rock, and grows where none is, which leaves pillars. */
    private byte[] smooth(byte[] rock) {
        byte[] next = new byte[rock.length];
        Arrays.fill(next, (byte) 1);
        for (int y = 1; y <= sketch.height(); y++) {
            int tile = sketch.tile(1, y);
            int left = rock[tile - 1 - row] + rock[tile - 1] + rock[tile - 1 + row];
            int middle = rock[tile - row] + rock[tile] + rock[tile + row];
            for (int end = tile + sketch.width(); tile < end; tile++) {
                int right = rock[tile + 1 - row] + rock[tile + 1] + rock[tile + 1 + row];
                next[tile] = (byte) ((0b1111100001 >> (left + middle + right)) & undug[tile]);
                left = middle;
                middle = right;
            }
        }
        return next;
    }

    /** Opens the air that is joined to one tile, which leaves sealed pockets as wall. */
    private void flood(byte[] rock, int from) {
        int[] strides = {-row, -1, 1, row};
        int[] found = new int[sketch.width() * sketch.height() + 1];
        int count = 0;
        found[count++] = from;
        rock[from] = 1;
        for (int head = 0; head < count; head++) {
            sketch.set(found[head], Terrain.FLOOR);
            for (int stride : strides) {
                int tile = found[head] + stride;
                found[count] = tile;
                count += 1 - rock[tile];
                rock[tile] = 1;
            }
        }
    }
}
