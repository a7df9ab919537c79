package keyward.content;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.generation.Depth;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.rules.Clock;
import keyward.rules.Floor;
import keyward.rules.Kit;
import keyward.rules.Maps;
import keyward.rules.Mood;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Outcome;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Turn;
import keyward.solver.Proof;
import org.junit.jupiter.api.Test;

/** Each rank's rule shows at that rank, and not at the one below. */
class RanksTest {
    private static List<Floor> floors(int rank, int depth) {
        Generator generator = new Generator(Shape.STANDARD, Difficulty.STANDARD.atRank(rank));
        return IntStream.range(0, 8)
                .mapToObj(seed -> generator.level(Seed.of(seed), depth).floor())
                .toList();
    }

    private static void assertNewOnFloors(int rank, Predicate<Floor> rule) {
        assertFalse(floors(rank - 1, 3).stream().allMatch(rule), "below rank " + rank);
        assertTrue(floors(rank, 3).stream().allMatch(rule), "at rank " + rank);
    }

    private static Game game(int rank, String... maps) {
        List<Level> levels = Stream.of(maps)
                .map(map -> new Level(Maps.floor(map, Clock.STOPPED, Kit.NONE), null, 1, null, Proof.NONE, 0))
                .toList();
        return Game.start(Dungeon.of(null, Difficulty.STANDARD.atRank(rank), null, levels));
    }

    private static Outcome cast(int rank, String word) {
        Game start = game(rank, "@:r");
        Game game = Maps.with(start, start.hero().withRack(word));
        return game.play(Spellbook.cast(game, word));
    }

    private static long near(Floor floor, int tile) {
        return floor.monsters().stream()
                .filter(monster -> floor.grid().span(tile, monster.tile()) <= 4)
                .count();
    }

    private static long awake(List<Floor> floors) {
        return floors.stream()
                .flatMap(floor -> floor.monsters().stream())
                .filter(monster -> monster.mood() != Mood.ASLEEP)
                .count();
    }

    @Test
    void sentriesGuardTheDoor() {
        assertNewOnFloors(2, floor -> near(floor, floor.door()) >= 2);
    }

    @Test
    void legionsComeTwiceAsOften() {
        assertNewOnFloors(6, floor -> 2 * floor.clock().period() == Difficulty.STANDARD.clockPeriod());
    }

    @Test
    void aThinBagGivesNoLettersOnANewFloor() {
        List<Integer> racks = new ArrayList<>();
        for (int rank : List.of(6, 7)) {
            Game start = game(rank, "@!+", "@!+");
            assertEquals(7, start.hero().rack().length());
            Game out = Maps.walk(Maps.with(start, start.hero().withRack("")), "EE");
            racks.add(Maps.turn(Maps.with(out, out.hero().withRack("")), Command.Simple.PASS)
                    .after()
                    .hero()
                    .rack()
                    .length());
        }
        assertEquals(List.of(7, 0), racks);
    }

    @Test
    void aPatrolIsAwake() {
        assertNewOnFloors(4, floor -> awake(List.of(floor)) > 0);
    }

    @Test
    void wearinessMakesAGreatWordTakeATurn() {
        assertEquals(0, ((Turn) cast(2, "greater")).after().turn());
        assertEquals(1, ((Turn) cast(3, "greater")).after().turn());
    }

    @Test
    void scornFailsThreeLetters() {
        assertInstanceOf(Turn.class, cast(9, "are"));
        assertInstanceOf(Refusal.class, cast(10, "are"));
        assertInstanceOf(Turn.class, cast(10, "area"));
    }

    @Test
    void aHardLetterEscortsTheKey() {
        assertNewOnFloors(
                1, floor -> floor.monsters().stream().anyMatch(monster -> "jqxz".indexOf(monster.letter()) >= 0));
    }

    @Test
    void famineOffersNoHealing() {
        for (int rank : List.of(8, 9)) {
            boolean heals = IntStream.range(0, 20)
                    .anyMatch(width -> Maps.walk(game(rank, "@!+" + ".".repeat(width), "@!+"), "EE").offer().stream()
                            .anyMatch(boon -> !boon.fillsSlot()));
            assertEquals(rank == 8, heals);
        }
    }

    @Test
    void strangersAreOneMorePack() {
        assertNewOnFloors(8, floor -> floor.monsters().size() >= Depth.at(3).monsters() + 4);
    }

    @Test
    void dryInkDrawsOneFewer() {
        assertEquals(
                ((Turn) cast(4, "streak")).after().hero().rack().length() - 1,
                ((Turn) cast(5, "streak")).after().hero().rack().length());
    }
}
