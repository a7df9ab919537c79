package keyward.generation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import keyward.grid.GridBuilder;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.run.Dungeon;
import keyward.solver.Search;
import keyward.solver.Verdict;
import org.junit.jupiter.api.Test;

class GeneratorTest {

    private static List<Level> levels(int depth) {
        return IntStream.range(0, 25)
                .mapToObj(seed -> Generator.STANDARD.level(Seed.of(seed), depth))
                .toList();
    }

    @Test
    void aFloorIsTheSameWhicheverCameBeforeItAndOnAnyThread() {
        Dungeon forward = Dungeon.generated(Seed.of(7), Generator.STANDARD);
        List<Level> inOrder =
                IntStream.rangeClosed(1, 10).mapToObj(forward::level).toList();
        for (int depth = 10; depth >= 1; depth--) {
            assertEquals(inOrder.get(depth - 1), Generator.STANDARD.level(Seed.of(7), depth));
        }
        assertEquals(
                inOrder,
                IntStream.rangeClosed(1, 10)
                        .parallel()
                        .mapToObj(depth -> Generator.STANDARD.level(Seed.of(7), depth))
                        .toList());
    }

    @Test
    void aDefaultFloorIsNeitherShortNorAStrollNorAnAmbush() {
        for (Level level : levels(1)) {
            Floor floor = level.floor();
            assertTrue(level.proof().par() >= 21);
            assertFalse(Interest.isStroll(floor, Search.unhurt(floor)));
            assertTrue(floor.monsters().stream()
                    .allMatch(monster -> floor.grid().span(floor.start(), monster.tile()) > 3));
        }
        assertTrue(Interest.isStroll(Maps.floor("@!+#r"), Search.unhurt(Maps.floor("@!+#r"))));
    }

    @Test
    void cavesReachEveryQuarterOfTheFloor() {
        for (int seed = 0; seed < 300; seed++) {
            GridBuilder caves = Layout.CAVES.carve(25, 17, new Rng(seed));
            int[] quarters = new int[4];
            for (int tile : caves.safeTiles()) {
                quarters[(caves.x(tile) > 12 ? 1 : 0) + (caves.y(tile) > 8 ? 2 : 0)]++;
            }
            assertTrue(IntStream.of(quarters).allMatch(tiles -> tiles >= 20), "seed " + seed);
        }
    }

    @Test
    void aRunMeetsNoInscriptionTwice() {
        Dungeon dungeon = Dungeon.generated(Seed.of(3), Generator.STANDARD);
        List<String> words = IntStream.rangeClosed(1, 10)
                .mapToObj(dungeon::level)
                .flatMap(level -> level.floor().features().stream())
                .filter(feature -> feature.type() == Feature.Type.INSCRIPTION)
                .map(Feature::text)
                .toList();
        assertEquals(3, Set.copyOf(words).size());
    }

    @Test
    void aShapeThatCannotBeProvedStillPlaysMarkedUnproved() {
        Shape crowded = new Shape(new Shape.Size(20, 20), 397, 10, null, null, false);
        Level level = new Generator(crowded, Difficulty.STANDARD).level(Seed.of(1), 7);
        assertEquals(Verdict.UNPROVED, level.proof().verdict());
        assertEquals(0, level.graded().grade());
        assertEquals(397, level.floor().monsters().size());
    }

    private static List<Monster> near(Floor floor, int tile, int span) {
        return floor.monsters().stream()
                .filter(monster -> floor.grid().span(tile, monster.tile()) <= span)
                .toList();
    }

    @Test
    void aFloorHasItsRegionsMonstersInPacksAndAGuardOnTheKey() {
        int alone = 0;
        int all = 0;
        for (int depth = 1; depth <= 10; depth++) {
            for (Level level : levels(depth)) {
                Floor floor = level.floor();
                List<Kind> alphabet = Depth.region(level.seed(), depth).alphabet();
                assertFalse(near(floor, floor.key(), 4).isEmpty());
                assertEquals(Depth.boss(level.seed(), depth) != null, floor.boss() != null);
                for (Monster monster : floor.monsters()) {
                    assertTrue(monster.kind().boss() || alphabet.contains(monster.kind()), monster::toString);
                    alone += !monster.kind().boss()
                                    && near(floor, monster.tile(), 4).size() == 1
                            ? 1
                            : 0;
                    all++;
                }
            }
        }
        assertTrue(alone * 50 < all, alone + " of " + all + " stand alone");
    }
}
