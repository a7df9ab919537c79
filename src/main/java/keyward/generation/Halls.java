package keyward.generation;

import keyward.random.Rng;
import keyward.rules.Sketch;
import keyward.rules.Terrain;

/** Long pillared naves, side by side, joined by arches. */
final class Halls {
    private static final int MIN_NAVE = 5;
    private static final int MAX_NAVE = 9;
    private static final int MIN_BAY = 9;

    private final Sketch sketch;
    private final Rng rng;

    Halls(Sketch sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
    }

    void carve() {
        int spacing = rng.between(3, 4);
        int top = 1;
        while (top <= sketch.height()) {
            int left = sketch.height() - top + 1;
            int height = left <= 2 * MIN_NAVE ? left : rng.between(MIN_NAVE, Math.min(MAX_NAVE, left - MIN_NAVE - 1));
            nave(top, top + height - 1, spacing);
            top += height + 1;
            if (top <= sketch.height()) {
                arcade(top - 1);
            }
        }
    }

    /** Two rows of pillars, or one in a narrow nave, and now and then a screen wall with a wide gap. */
    private void nave(int top, int bottom, int spacing) {
        if (bottom - top + 1 < MIN_NAVE) {
            return;
        }
        int middle = (top + bottom) / 2;
        int inset = bottom - top >= 6 ? 2 : 1;
        int sinceScreen = rng.below(MIN_BAY / 2);
        for (int x = 1 + rng.between(1, 2); x < sketch.width(); x += spacing) {
            sinceScreen += spacing;
            if (sinceScreen >= MIN_BAY && x + 3 < sketch.width()) {
                sinceScreen = 0;
                sketch.fill(x, top, x, bottom, Terrain.WALL);
                sketch.fill(x, middle, x, top + bottom - middle, Terrain.FLOOR);
            } else {
                sketch.set(sketch.tile(x, top + inset), Terrain.WALL);
                sketch.set(sketch.tile(x, bottom - inset), Terrain.WALL);
            }
        }
    }

    /** A wall with arches two tiles wide. Screens are never that close, so one tile of each arch leads through. */
    private void arcade(int y) {
        if (sketch.width() < MIN_NAVE) {
            return;
        }
        sketch.fill(1, y, sketch.width(), y, Terrain.WALL);
        for (int x = rng.between(1, 4); x < sketch.width(); x += rng.between(6, 10)) {
            sketch.fill(x, y, x + 1, y, Terrain.FLOOR);
        }
    }
}
