package keyward.generation;

import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;

/** Rings of broken wall, one inside another, around an open middle. The four quarters mirror, and bosses hold court here. */
final class Rings {
    /** The open middle reaches at least this far from the centre, across and down. */
    private static final int COURT_X = 4;

    private static final int COURT_Y = 3;
    private static final int SPACING = 4;

    private final GridBuilder sketch;
    private final int gapX;
    private final int gapY;
    private final int pillarX;
    private final boolean openCorners;

    Rings(GridBuilder sketch, Rng rng) {
        this.sketch = sketch;
        gapX = rng.below(3);
        gapY = rng.below(2);
        pillarX = rng.between(2, COURT_X);
        openCorners = rng.chance(60);
    }

    void carve() {
        int centreX = (sketch.width() + 1) / 2;
        int centreY = (sketch.height() + 1) / 2;
        int courtX = Math.max(COURT_X, Math.min(COURT_X + 3, centreX - 5));
        int courtY = Math.max(COURT_Y, Math.min(COURT_Y + 1, centreY - 4));
        for (int y = 2; y < sketch.height(); y++) {
            for (int x = 2; x < sketch.width(); x++) {
                int across = Math.abs(x - centreX);
                int down = Math.abs(y - centreY);
                if (solid(across - courtX, down - courtY, across, down)) {
                    sketch.set(sketch.tile(x, y), Terrain.WALL);
                }
            }
        }
    }

    /** The first two numbers say how far outside the court a tile is, and the others how far from the centre. */
    private boolean solid(int outX, int outY, int across, int down) {
        int ring = Math.max(outX, outY);
        if (ring <= 0) {
            return across == pillarX && down == 2;
        }
        boolean gate = outX < outY ? (across - gapX + 12) % 12 < 2 : (down - gapY + 12) % 12 < 2;
        boolean corner = openCorners && Math.abs(outX - outY) <= 1;
        return ring % SPACING == 1 && !gate && !corner;
    }
}
