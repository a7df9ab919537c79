package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import keyward.content.monsters.Monsters;
import keyward.random.Rng;
import org.junit.jupiter.api.Test;

class FloorIdTest {

    private static char[] cells(long number, int count) {
        char[] cells = new char[count];
        long rest = number;
        for (int i = 0; i < count; i++, rest /= 5) {
            cells[i] = ".@+!r".charAt((int) (rest % 5));
        }
        return cells;
    }

    private static String id(int width, int height, char[] cells) {
        return FloorId.text(FloorId.hashGrid(width, height, cells) >>> 4);
    }

    @Test
    void the625GridsOfTwoByTwoGet625Ids() {
        assertEquals(
                625,
                IntStream.range(0, 625)
                        .mapToObj(grid -> id(2, 2, cells(grid, 4)))
                        .distinct()
                        .count());
    }

    /** The first nine cells count up, so the grids are distinct; the rest are random. */
    @Test
    void halfAMillionGridsOfFiveBySixDoNotCollide() {
        Rng rng = new Rng(1);
        long[] hashes = new long[500_000];
        for (int i = 0; i < hashes.length; i++) {
            char[] cells = cells(i, 30);
            System.arraycopy(cells(rng.next() >>> 1, 21), 0, cells, 9, 21);
            hashes[i] = FloorId.hashGrid(5, 6, cells) >>> 4;
        }
        Arrays.sort(hashes);
        assertEquals(
                0,
                IntStream.range(1, hashes.length)
                        .filter(i -> hashes[i] == hashes[i - 1])
                        .count());
    }

    @Test
    void anIdIsPinnedAndReadable() {
        assertEquals("0000-0000-001z", FloorId.text(63));
        assertEquals(
                "4f6k-bzqg-x8e4", Maps.floor("+@ r!", Clock.STOPPED, Kit.NONE).id());
    }

    @Test
    void theOrderOfTheMonstersMakesNoDifference() {
        Floor floor = Maps.floor("@!+ rat");
        List<Monster> reversed = new ArrayList<>(floor.monsters());
        Collections.reverse(reversed);
        Floor other = new Floor(
                floor.grid(),
                floor.start(),
                floor.door(),
                floor.key(),
                reversed,
                List.of(),
                Clock.STOPPED,
                Maps.EMPTY_HANDED);
        assertEquals(floor.id(), other.id());
        assertEquals(floor.arrive(1), other.arrive(1));
    }

    @Test
    void everyPartOfAFloorChangesItsId() {
        List<Floor> floors = new ArrayList<>();
        for (String map : List.of("@!+ r..", "@! +r ..", "!@+ r..", "@+! r..", "@!+ a..", "@!+ .r.", "@!+ r.~")) {
            floors.add(Maps.floor(map));
        }
        floors.addAll(
                List.of(Maps.floor("@!+ r.?", "mend"), Maps.floor("@!+ r.?", "swap"), Maps.floor("@!+ r.$", "mend")));
        for (Clock clock : List.of(
                new Clock(0, List.of(), 1, 1),
                new Clock(9, List.of(Monsters.named("rat")), 0, 1),
                new Clock(8, List.of(Monsters.named("rat")), 0, 1),
                new Clock(8, List.of(Monsters.named("rat")), 0, 2),
                new Clock(8, List.of(Monsters.named("imp")), 0, 1))) {
            floors.add(Maps.floor("@!+ r..", clock));
        }
        for (Kit kit : List.of(
                Kit.NONE, new Kit("a", 0, List.of()), new Kit(null, 2, List.of()), new Kit(null, 0, List.of("leap")))) {
            floors.add(Maps.floor("@!+ r..", Clock.STOPPED, kit));
        }
        floors.add(new FloorBuilder(floors.get(0).grid())
                .player(1, 1)
                .key(2, 1)
                .door(3, 1)
                .monster(Monsters.DEFAULT, true, 1, 2)
                .build(Clock.STOPPED, Maps.EMPTY_HANDED));
        assertEquals(floors.size(), floors.stream().map(Floor::id).distinct().count());
        assertEquals(floors.size(), Set.copyOf(floors).size());
    }

    @Test
    void floorsAreEqualWhenTheirContentIs() {
        assertEquals(Maps.floor("@!+r"), Maps.floor("@!+r"));
        assertNotEquals(Maps.floor("@!+r"), Maps.floor("@!+a"));
    }
}
