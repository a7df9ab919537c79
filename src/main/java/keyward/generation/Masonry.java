package keyward.generation;

import java.util.Arrays;
import keyward.grid.Distances;
import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.random.Deck;
import keyward.random.Rng;

/** Adds and removes walls without ever cutting the safe ground in two. */
final class Masonry {
    private final GridBuilder sketch;
    private final Rng rng;
    private final int row;

    Masonry(GridBuilder sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
        row = sketch.tile(0, 1);
    }

    /** Brings the number of walls into a range, on a sketch that has only walls and connected floor. */
    void limitWalls(int fewest, int most) {
        int[] ground = sketch.safeTiles();
        int walls = sketch.width() * sketch.height() - ground.length;
        if (walls > most) {
            erode(ground, walls - most);
        } else if (walls < fewest) {
            build(ground, fewest - walls);
        }
    }

    /** Opens walls that touch the ground, picked at random. */
    private void erode(int[] ground, int count) {
        int[] edge = Arrays.copyOf(ground, ground.length + count);
        int size = ground.length;
        int[] strides = {-row, 1, row, -1};
        for (int opened = 0; opened < count; ) {
            int pick = rng.below(size);
            int first = rng.below(strides.length);
            int wall = TileMap.NOWHERE;
            for (int i = 0; i < strides.length && wall == TileMap.NOWHERE; i++) {
                int tile = edge[pick] + strides[(first + i) % strides.length];
                wall = sketch.wall(tile) && sketch.contains(sketch.x(tile), sketch.y(tile)) ? tile : TileMap.NOWHERE;
            }
            if (wall == TileMap.NOWHERE) {
                edge[pick] = edge[--size];
            } else {
                sketch.set(wall, Terrain.FLOOR);
                edge[size++] = wall;
                opened++;
            }
        }
    }

    /** Scatters walls where they cut nothing off. If that is not enough, fills in the ground farthest from one tile. */
    private void build(int[] ground, int count) {
        int left = count;
        Deck deck = new Deck(ground, rng);
        while (left > 0 && deck.remaining() > 0) {
            left -= obstruct(deck.draw(), Terrain.WALL) ? 1 : 0;
        }
        if (left == 0) {
            return;
        }
        int[] rest = sketch.safeTiles();
        Distances distances = Distances.safely(sketch, rest[rng.below(rest.length)]);
        long[] byDistance = new long[rest.length];
        Arrays.setAll(byDistance, i -> ((long) distances.to(rest[i]) << Integer.SIZE) | rest[i]);
        Arrays.sort(byDistance);
        for (int i = 1; i <= left; i++) {
            sketch.set((int) byDistance[rest.length - i], Terrain.WALL);
        }
    }

    /** Makes a safe tile unsafe if its safe neighbours stay joined around it, and says whether it did. */
    boolean obstruct(int tile, Terrain terrain) {
        int[] ring = {-row, -row + 1, 1, row + 1, row, row - 1, -1, -row - 1};
        int groups = 0;
        int sides = 0;
        for (int i = 0; i < ring.length; i += 2) {
            if (sketch.safe(tile + ring[i])) {
                boolean joinsNext = sketch.safe(tile + ring[i + 1]) && sketch.safe(tile + ring[(i + 2) % ring.length]);
                groups += joinsNext ? 0 : 1;
                sides++;
            }
        }
        boolean harmless = sketch.safe(tile) && sides > 0 && groups <= 1;
        if (harmless) {
            sketch.set(tile, terrain);
        }
        return harmless;
    }
}
