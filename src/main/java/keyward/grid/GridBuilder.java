package keyward.grid;

import java.util.Arrays;

/** Terrain that is still being laid out. */
public final class GridBuilder extends TileMap {
    public GridBuilder(int width, int height, Terrain ground) {
        super(width, height);
        fill(1, 1, width, height, ground);
    }

    public void set(int tile, Terrain terrain) {
        cells[tile] = terrain.cell;
    }

    /** Fills a rectangle given by its corners, both included. */
    public void fill(int left, int top, int right, int bottom, Terrain terrain) {
        for (int y = top; y <= bottom; y++) {
            Arrays.fill(cells, tile(left, y), tile(right, y) + 1, terrain.cell);
        }
    }

    public Grid finish() {
        return new Grid(this);
    }
}
