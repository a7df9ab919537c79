package keyward.generation;

import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;

/** Short, straight shelves of wall with aisles between, which give long views one way and none the other. */
final class Stacks {
    private static final int AISLE = 2;

    private final GridBuilder sketch;
    private final Rng rng;
    private final boolean upright;

    Stacks(GridBuilder sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
        upright = rng.chance(50);
    }

    /** No shelf touches another or the edge, so the floor stays connected. */
    void carve() {
        int rows = upright ? sketch.width() : sketch.height();
        int length = upright ? sketch.height() : sketch.width();
        for (int row = 1 + AISLE; row <= rows - AISLE; row += 1 + AISLE + rng.below(2)) {
            for (int from = rng.between(2, 3); from < length - 1; ) {
                int to = Math.min(length - 1, from + rng.between(1, 4));
                if (upright) {
                    sketch.fill(row, from, row, to, Terrain.WALL);
                } else {
                    sketch.fill(from, row, to, row, Terrain.WALL);
                }
                from = to + 1 + rng.between(2, 3);
            }
        }
    }
}
