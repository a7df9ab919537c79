package keyward.generation;

import keyward.content.regions.Region;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.random.Rng;

/** Spreads a region's terrain over a layout, keeping the safe ground connected. */
final class Landscape {
    private static final int TILES_PER_UNIT = 200;

    private final GridBuilder sketch;
    private final Rng rng;
    private final Masonry masonry;
    private final int[] ground;

    /** How many more safe tiles may be given up. */
    private int spare;

    Landscape(GridBuilder sketch, Rng rng, int tilesNeeded) {
        this.sketch = sketch;
        this.rng = rng;
        masonry = new Masonry(sketch, rng);
        ground = sketch.safeTiles();
        spare = ground.length - tilesNeeded;
    }

    void spread(Region region) {
        region.ground().forEach(ground -> patches(ground.terrain(), ground.count(), ground.size()));
    }

    /** Each patch grows outward from one tile by picking at random among the tiles it has. */
    private void patches(Terrain terrain, int perUnit, int tries) {
        int count = (perUnit * sketch.width() * sketch.height() + TILES_PER_UNIT / 2) / TILES_PER_UNIT;
        int[] patch = new int[tries + 1];
        for (int i = 0; i < count; i++) {
            patch[0] = ground[rng.below(ground.length)];
            int size = paint(patch[0], terrain) ? 1 : 0;
            for (int j = 1; j < tries && size > 0; j++) {
                int from = patch[size - 1 - rng.below(Math.min(size, 3))];
                int tile = sketch.next(from, Move.DIRECTIONS.get(rng.below(Move.DIRECTIONS.size())));
                if (paint(tile, terrain)) {
                    patch[size++] = tile;
                }
            }
        }
    }

    private boolean paint(int tile, Terrain terrain) {
        if (sketch.terrain(tile) != Terrain.FLOOR) {
            return false;
        }
        if (terrain.safe()) {
            sketch.set(tile, terrain);
            return true;
        }
        boolean painted = spare > 0 && masonry.obstruct(tile, terrain);
        spare -= painted ? 1 : 0;
        return painted;
    }
}
