package keyward.generation;

import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.random.Rng;
import keyward.rules.Floor;
import keyward.rules.Monster;

/** The boss's hall: an island in a chasm, inside a curtain wall, inside a gallery. Its four quarters mirror. */
final class Sanctum {
    /** More would not leave room for the chasm. */
    static final int MAX_MONSTERS = 200;

    /** How far the island reaches from the centre, across and down. */
    private static final int ISLAND_X = 5;

    private static final int ISLAND_Y = 3;
    private static final int MOAT = 1;
    private static final int CURTAIN = 4;

    private final boolean bridgesAcross;
    private final int pillarX;
    private final int gateX;
    private final int gateY;
    private final int buttressX;

    Sanctum(Rng rng) {
        bridgesAcross = rng.chance(50);
        pillarX = rng.between(2, 4);
        gateX = bridgesAcross ? rng.below(3) : rng.between(4, 7);
        gateY = bridgesAcross ? rng.between(3, 5) : rng.below(2);
        buttressX = rng.between(3, 8);
    }

    /** Whether the boss was dealt onto the island, and the player off it. */
    static boolean enthrones(Floor floor) {
        for (Monster monster : floor.monsters()) {
            if (monster.kind().boss() && ring(floor.grid(), monster.tile()) >= MOAT) {
                return false;
            }
        }
        return ring(floor.grid(), floor.start()) > CURTAIN;
    }

    private static int ring(TileMap plane, int tile) {
        return Math.max(across(plane, tile) - ISLAND_X, down(plane, tile) - ISLAND_Y);
    }

    private static int across(TileMap plane, int tile) {
        return Math.abs(plane.x(tile) - (plane.width() + 1) / 2);
    }

    private static int down(TileMap plane, int tile) {
        return Math.abs(plane.y(tile) - (plane.height() + 1) / 2);
    }

    /** For the last depth's own size. */
    GridBuilder carve(int width, int height) {
        GridBuilder sketch = new GridBuilder(width, height, Terrain.FLOOR);
        for (int tile : sketch.safeTiles()) {
            sketch.set(tile, terrain(ring(sketch, tile), across(sketch, tile), down(sketch, tile)));
        }
        return sketch;
    }

    private Terrain terrain(int ring, int x, int y) {
        if (ring == MOAT) {
            return (bridgesAcross ? y : x) <= 1 ? Terrain.FLOOR : Terrain.CHASM;
        }
        boolean stone;
        if (ring < MOAT) {
            stone = x == pillarX && y == 2;
        } else if (ring == CURTAIN) {
            stone = x != gateX && x != gateX + 1 && y != gateY && y != gateY + 1;
        } else {
            boolean pillar = x == ISLAND_X + CURTAIN + 2 && y % 3 == 1;
            stone = pillar || (x == buttressX && y > ISLAND_Y + CURTAIN + 1);
        }
        return stone ? Terrain.WALL : Terrain.FLOOR;
    }
}
