package keyward.generation;

import java.util.Arrays;
import keyward.random.Rng;
import keyward.rules.Sketch;
import keyward.rules.Terrain;

/** Noise smoothed into caverns, of which the largest is kept. */
final class Caves {
    private static final int NOISE_IN_256 = 100;
    private static final int PASSES = 2;
    private static final int MOST_ROCK_PERCENT = 42;

    private final Sketch sketch;
    private final Rng rng;

    Caves(Sketch sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
    }

    void carve() {
        byte[] rock = noise();
        for (int pass = 0; pass < PASSES; pass++) {
            rock = smooth(rock);
        }
        keepLargestCavern(rock);
        new Masonry(sketch, rng).limitWalls(0, sketch.width() * sketch.height() * MOST_ROCK_PERCENT / 100);
    }

    /** One for rock and zero for air, by tile. The outer ring is noise too, so that caves reach the edge. */
    private byte[] noise() {
        byte[] rock = new byte[sketch.tileLimit()];
        for (int y = 0; y <= sketch.height() + 1; y++) {
            long draw = 0;
            for (int x = 0; x <= sketch.width() + 1; x++) {
                draw = x % Long.BYTES == 0 ? rng.next() : draw >>> Byte.SIZE;
                rock[sketch.tile(x, y)] = (byte) (((int) (draw & 255) - NOISE_IN_256) >>> 31);
            }
        }
        return rock;
    }

    /** Rock stays where most of the nine tiles around are rock, and grows where none is, which leaves pillars. */
    private byte[] smooth(byte[] rock) {
        byte[] next = new byte[rock.length];
        Arrays.fill(next, (byte) 1);
        int row = sketch.tile(0, 1);
        for (int y = 1; y <= sketch.height(); y++) {
            int tile = sketch.tile(1, y);
            int left = rock[tile - 1 - row] + rock[tile - 1] + rock[tile - 1 + row];
            int middle = rock[tile - row] + rock[tile] + rock[tile + row];
            for (int end = tile + sketch.width(); tile < end; tile++) {
                int right = rock[tile + 1 - row] + rock[tile + 1] + rock[tile + 1 + row];
                next[tile] = (byte) ((0b1111100001 >> (left + middle + right)) & 1);
                left = middle;
                middle = right;
            }
        }
        return next;
    }

    private void keepLargestCavern(byte[] rock) {
        int[] strides = {-sketch.tile(0, 1), -1, 1, sketch.tile(0, 1)};
        int[] found = new int[sketch.width() * sketch.height() + 1];
        int count = 0;
        int bestFrom = 0;
        int bestTo = 0;
        for (int seed = 0; seed < rock.length; seed++) {
            if (rock[seed] != 0) {
                continue;
            }
            int from = count;
            found[count++] = seed;
            rock[seed] = 1;
            for (int head = from; head < count; head++) {
                for (int stride : strides) {
                    int tile = found[head] + stride;
                    found[count] = tile;
                    count += 1 - rock[tile];
                    rock[tile] = 1;
                }
            }
            if (count - from > bestTo - bestFrom) {
                bestFrom = from;
                bestTo = count;
            }
        }
        if (count > 0) {
            sketch.fill(1, 1, sketch.width(), sketch.height(), Terrain.WALL);
        }
        for (int i = bestFrom; i < bestTo; i++) {
            sketch.set(found[i], Terrain.FLOOR);
        }
    }
}
