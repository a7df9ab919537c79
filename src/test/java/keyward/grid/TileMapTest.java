package keyward.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TileMapTest {

    @Test
    void aSideIsFromOneToAThousand() {
        assertEquals(1000, new GridBuilder(1000, 1, Terrain.FLOOR).safeTiles().length);
        assertEquals(1000, new GridBuilder(1, 1000, Terrain.FLOOR).safeTiles().length);
        assertThrows(IllegalArgumentException.class, () -> new GridBuilder(0, 1, Terrain.FLOOR));
        assertThrows(IllegalArgumentException.class, () -> new GridBuilder(1, 1001, Terrain.FLOOR));
    }

    @Test
    void coordinatesCountFromOne() {
        GridBuilder plane = new GridBuilder(3, 2, Terrain.FLOOR);
        assertTrue(plane.contains(1, 1) && plane.contains(3, 2));
        assertFalse(plane.contains(0, 1) || plane.contains(1, 0) || plane.contains(4, 2) || plane.contains(3, 3));
    }

    @Test
    void distancesStopAtTheirRangeOnAFloorOfAnySize() {
        Grid grid = new GridBuilder(200, 200, Terrain.FLOOR).finish();
        int centre = grid.tile(100, 100);
        Distances near = Distances.walking(grid, centre, 5);
        for (int tile : grid.safeTiles()) {
            assertEquals(grid.span(centre, tile) <= 5 ? grid.span(centre, tile) : Distances.UNREACHED, near.to(tile));
        }
    }

    @Test
    void aScentIsKeptButNeverGivenForTheWrongTile() {
        for (int side : new int[] {10, 100}) {
            Grid grid = new GridBuilder(side, side, Terrain.FLOOR).finish();
            for (int tile : Arrays.copyOf(grid.safeTiles(), 60)) {
                assertEquals(0, grid.scent(tile).to(tile));
                assertSame(grid.scent(tile), grid.scent(tile));
            }
        }
    }
}
