package keyward.content;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyward.content.monsters.Monsters;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.generation.Depth;
import keyward.generation.Layout;
import keyward.random.Seed;
import keyward.rules.Kind;
import org.junit.jupiter.api.Test;

class RegionsTest {
    @Test
    void everyKindLivesSomewhereAndEveryActHasAChoiceOfRegions() {
        Set<Kind> housed = Regions.ALL.stream()
                .flatMap(region -> region.alphabet().stream())
                .collect(Collectors.toSet());
        assertEquals(
                List.of(),
                Monsters.ALL.stream()
                        .filter(kind -> kind.ownsLetter() && !kind.boss() && !housed.contains(kind))
                        .toList());
        for (int act = 1; act <= 3; act++) {
            assertTrue(Regions.ofAct(act).size() >= 2);
        }
    }

    @Test
    void everyRegionHasGroundOfItsOwnAndAVowelAmongItsMonsters() {
        assertEquals(
                Regions.ALL.size(),
                Regions.ALL.stream()
                        .map(region -> region.ground().stream()
                                .map(Region.Patches::terrain)
                                .toList())
                        .distinct()
                        .count());
        for (Region region : Regions.ALL) {
            assertTrue(region.alphabet().stream().anyMatch(kind -> "aeiou".indexOf(kind.letter()) >= 0), region.id());
            region.layouts().forEach(Layout::parse);
        }
    }

    @Test
    void anActKeepsItsRegionAndSeedsDrawEveryRegion() {
        Set<Region> drawn = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Seed each = Seed.of(seed);
            List<Region> regions = IntStream.rangeClosed(1, 10)
                    .mapToObj(depth -> Depth.region(each, depth))
                    .toList();
            assertEquals(
                    List.of(regions.get(0), regions.get(4), regions.get(7)),
                    regions.stream().distinct().toList());
            assertEquals(
                    List.of(1, 1, 1, 1, 2, 2, 2, 3, 3, 3),
                    regions.stream().map(Region::act).toList());
            drawn.addAll(regions);
        }
        assertEquals(Set.copyOf(Regions.ALL), drawn);
    }
}
