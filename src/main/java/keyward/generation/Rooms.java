package keyward.generation;

import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;

/** Rooms that share walls. Each long wall has two doorways, which makes loops, and there are no corridors. */
final class Rooms {
    private static final int MIN_SIDE = 3;
    private static final int MAX_SIDE = 8;
    private static final int LONG_WALL = 7;

    private final GridBuilder sketch;
    private final Rng rng;

    Rooms(GridBuilder sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
    }

    void carve() {
        divide(1, 1, sketch.width(), sketch.height());
    }

    private void divide(int left, int top, int right, int bottom) {
        int width = right - left + 1;
        int height = bottom - top + 1;
        if (Math.max(width, height) < rng.between(2 * MIN_SIDE + 1, MAX_SIDE + 1)) {
            furnish(left, top, right, bottom);
        } else if (width > height || (width == height && rng.chance(50))) {
            int x = rng.between(left + MIN_SIDE, right - MIN_SIDE);
            sketch.fill(x, top, x, bottom, Terrain.WALL);
            divide(left, top, x - 1, bottom);
            divide(x + 1, top, right, bottom);
            pierce(sketch.tile(x, top), height, sketch.tile(0, 1), 1);
        } else {
            int y = rng.between(top + MIN_SIDE, bottom - MIN_SIDE);
            sketch.fill(left, y, right, y, Terrain.WALL);
            divide(left, top, right, y - 1);
            divide(left, y + 1, right, bottom);
            pierce(sketch.tile(left, y), width, 1, sketch.tile(0, 1));
        }
    }

    /** A pillar never touches a room's edge, so it blocks no doorway. */
    private void furnish(int left, int top, int right, int bottom) {
        if (right - left >= 4 && bottom - top >= 4 && rng.chance(60)) {
            sketch.set(sketch.tile(rng.between(left + 2, right - 2), rng.between(top + 2, bottom - 2)), Terrain.WALL);
        }
    }

    /** Opens one doorway in each stretch of a wall. Rooms are at least three wide, so each stretch has a place. */
    private void pierce(int first, int length, int along, int across) {
        int stretches = length < LONG_WALL ? 1 : 1 + length / LONG_WALL;
        for (int stretch = 0; stretch < stretches; stretch++) {
            int from = stretch * length / stretches;
            int span = (stretch + 1) * length / stretches - from;
            int offset = rng.below(span);
            for (int i = 0; i < span; i++) {
                int tile = first + (from + (offset + i) % span) * along;
                if (sketch.safe(tile - across) && sketch.safe(tile + across)) {
                    sketch.set(tile, Terrain.FLOOR);
                    break;
                }
            }
        }
    }
}
