package keyward.generation;

import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;

/** Rows of great halls joined by wide arches, each with one of several symmetric plans. */
final class Halls {
    private static final int MIN_HEIGHT = 5;
    private static final int MAX_HEIGHT = 9;
    private static final int MIN_WIDTH = 7;
    private static final int MAX_WIDTH = 15;

    private enum Plan {
        COLONNADE,
        FOREST,
        CLOISTER,
        SHRINE,
        PIERS
    }

    private final GridBuilder sketch;
    private final Rng rng;
    private final Plan[] plans = Plan.values();
    private int plan;

    Halls(GridBuilder sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
        plan = rng.below(plans.length);
    }

    void carve() {
        int top = 1;
        while (top <= sketch.height()) {
            int bottom = top + length(sketch.height() - top + 1, MIN_HEIGHT, MAX_HEIGHT) - 1;
            row(top, bottom);
            if (top > 1) {
                arcade(top - 1);
            }
            top = bottom + 2;
        }
    }

    /** An odd length, which has a middle, that leaves room for another hall; or all that is left. */
    private int length(int left, int min, int max) {
        int most = Math.min(max, left - min - 1);
        return most < min ? left : min + 2 * rng.below((most - min) / 2 + 1);
    }

    private void row(int top, int bottom) {
        int left = 1;
        while (left <= sketch.width()) {
            int right = left + length(sketch.width() - left + 1, MIN_WIDTH, MAX_WIDTH) - 1;
            furnish(left + 1, top + 1, right - 1, bottom - 1);
            if (right < sketch.width()) {
                int jamb = (bottom - top) / 2 - (bottom - top >= 6 ? rng.below(2) : 0);
                sketch.fill(right + 1, top, right + 1, bottom, Terrain.WALL);
                sketch.fill(right + 1, top + jamb, right + 1, bottom - jamb, Terrain.FLOOR);
            }
            left = right + 2;
        }
    }

    /** Builds inside a rectangle that has an aisle all round it. No two halls in a row have the same plan. */
    private void furnish(int left, int top, int right, int bottom) {
        plan = (plan + rng.between(1, plans.length - 1)) % plans.length;
        int width = right - left + 1;
        int height = bottom - top + 1;
        if (width < 3 || height < 3) {
            return;
        }
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (solid(Math.min(x - left, right - x), Math.min(y - top, bottom - y), width, height)) {
                    sketch.set(sketch.tile(x, y), Terrain.WALL);
                }
            }
        }
    }

    /** Whether there is stone at {@code x} and {@code y} tiles in from the nearest sides. */
    private boolean solid(int x, int y, int width, int height) {
        boolean onAxis = x == (width - 1) / 2 || y == (height - 1) / 2;
        return switch (plans[plan]) {
            case COLONNADE -> y == (height >= 7 ? 1 : 0) && x % 2 == 0;
            case FOREST -> y % 2 == 0 && x % 4 == y % 4;
            case CLOISTER -> x >= 1 && y >= 1 && (width < 9 || x != (width - 1) / 2);
            case SHRINE -> (x == 0 || y == 0) && !onAxis;
            case PIERS -> x % 5 < 2 && y < (height >= 5 ? 2 : 1) && x < (width - 1) / 2;
        };
    }

    /** A wall with arches two tiles wide, or three where two would not lead through. */
    private void arcade(int y) {
        if (sketch.width() < MIN_WIDTH) {
            return;
        }
        sketch.fill(1, y, sketch.width(), y, Terrain.WALL);
        for (int x = rng.between(1, 4); x + 2 <= sketch.width(); x += rng.between(7, 11)) {
            sketch.fill(x, y, through(x, y) || through(x + 1, y) ? x + 1 : x + 2, y, Terrain.FLOOR);
        }
    }

    private boolean through(int x, int y) {
        return sketch.safe(sketch.tile(x, y - 1)) && sketch.safe(sketch.tile(x, y + 1));
    }
}
