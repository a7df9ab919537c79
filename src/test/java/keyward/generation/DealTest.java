package keyward.generation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import keyward.grid.Distances;
import keyward.grid.Grid;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Floor;
import org.junit.jupiter.api.Test;

class DealTest {

    private static Floor deal(
            Shape.Size size, int monsters, Layout layout, Shape.Density density, long seed, int depth) {
        return new Generator(new Shape(size, monsters, 10, layout, density, true), Difficulty.STANDARD)
                .level(Seed.of(seed), depth)
                .floor();
    }

    private static void assertSound(Floor floor, int monsters, String name) {
        Grid grid = floor.grid();
        Distances reach = Distances.safely(grid, floor.start());
        for (int tile : grid.safeTiles()) {
            assertTrue(reach.reaches(tile), name);
        }
        List<Integer> pieces = new ArrayList<>(List.of(floor.start(), floor.door(), floor.key()));
        floor.monsters().forEach(monster -> pieces.add(monster.tile()));
        floor.features().forEach(feature -> pieces.add(feature.tile()));
        BitSet taken = new BitSet();
        for (int tile : pieces) {
            assertTrue(grid.safe(tile) && !taken.get(tile), name);
            taken.set(tile);
        }
        assertEquals(monsters, floor.monsters().size(), name);
    }

    private static long walls(Grid grid) {
        return IntStream.rangeClosed(1, grid.height())
                .mapToObj(grid::row)
                .flatMapToInt(String::chars)
                .filter(symbol -> symbol == '#')
                .count();
    }

    @Test
    void inTwoHundredThousandDealsEveryPieceHasItsOwnTileOnConnectedGround() {
        List<Layout> layouts = List.of(Layout.values());
        for (int seed = 0; seed < 200_000; seed++) {
            Rng rng = new Rng(seed);
            int side = seed % 8 == 0 ? 36 : 11;
            Shape.Size size = new Shape.Size(rng.between(2, side), rng.between(2, side));
            int low = rng.below(Math.min(90, 100 - 400 / size.tiles()) + 1);
            Shape.Density density =
                    rng.chance(25) ? new Shape.Density(low / 100.0, rng.between(low, 90) / 100.0) : null;
            Layout layout = rng.chance(10) ? null : layouts.get(rng.below(layouts.size()));
            int capacity = new Shape(size, null, 10, layout, density, true).capacity(1);
            int monsters = rng.chance(8) ? capacity : rng.below(capacity / 5 + 1);
            Floor floor = deal(size, monsters, layout, density, seed, rng.between(1, 10));
            assertSound(floor, monsters, "seed " + seed);
            if (density != null) {
                long walls = walls(floor.grid());
                assertTrue(
                        walls >= density.min() * size.tiles() - 1e-6 && walls < density.max() * size.tiles() + 1,
                        "seed " + seed);
            }
        }
    }

    @Test
    void eachDepthsOwnShapeIsSoundWhateverItsCrowd() {
        for (int seed = 0; seed < 3000; seed++) {
            int depth = 1 + seed % 20;
            int monsters = new Rng(seed).between(0, Shape.STANDARD.capacity(depth));
            assertSound(deal(null, monsters, null, null, seed, depth), monsters, "seed " + seed);
        }
    }

    @Test
    void theLargestFloorIsSoundInEveryLayout() {
        for (Layout layout : Layout.values()) {
            assertSound(deal(new Shape.Size(1000, 1000), 10_000, layout, null, 1, 9), 10_000, layout.id());
        }
    }

    /** With 23 degrees of freedom, chance exceeds 49.7 once in a thousand. */
    @Test
    void all24ArrangementsOfTwoByTwoAreEquallyLikely() {
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < 24_000; seed++) {
            Floor floor = deal(new Shape.Size(2, 2), 1, Layout.OPEN, null, seed, 1);
            counts.merge(List.of(floor.start(), floor.door(), floor.key()), 1, Integer::sum);
        }
        assertEquals(24, counts.size());
        double chiSquared = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - 1000, 2) / 1000)
                .sum();
        assertTrue(chiSquared < 49.7, "" + chiSquared);
    }

    @Test
    void tooManyMonstersAreRefusedWithTheMostThatFit() {
        assertEquals(
                "2 monsters do not fit on a 2x2 floor: the most that fit is 1",
                assertThrows(IllegalArgumentException.class, () -> deal(new Shape.Size(2, 2), 2, null, null, 1, 1))
                        .getMessage());
        Shape.Density half = new Shape.Density(0.5, 0.6);
        assertTrue(assertThrows(
                        IllegalArgumentException.class, () -> deal(new Shape.Size(10, 10), 48, null, half, 1, 1))
                .getMessage()
                .endsWith("the most that fit is 47"));
    }

    @Test
    void sizesDensitiesAndLayoutsAreReadAsPeopleTypeThem() {
        assertEquals(new Shape.Size(21, 15), Shape.Size.parse(" 21 X 15"));
        assertEquals(new Shape.Size(9, 9), Shape.Size.parse("9"));
        assertEquals(new Shape.Density(0.2, 0.35), Shape.Density.parse("0.2 - .35"));
        assertEquals(Layout.CAVES, Layout.parse(" Caves"));
        for (String size : List.of("", "1", "1001x5", "3x", "3x3x3", "99999999999")) {
            assertThrows(IllegalArgumentException.class, () -> Shape.Size.parse(size), size);
        }
        for (String density : List.of("", "0.4-0.2", "20-35", "NaN", "-0.1")) {
            assertThrows(IllegalArgumentException.class, () -> Shape.Density.parse(density), density);
        }
    }
}
