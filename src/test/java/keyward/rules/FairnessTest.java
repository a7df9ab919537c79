package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.spell.Caster;
import keyward.spell.Link;
import keyward.spell.Spell;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FairnessTest {

    private static final List<Action> ACTIONS = Boards.actions();

    private static String outcome(Step step) {
        return step == null ? "impossible" : "harm " + step.harm();
    }

    @Property(seed = "1", tries = 400)
    void aPreviewGivesTheRealHarmOfEveryActionSoASafeMoveNeverHurts(@ForAll long seed) {
        Boards.wander(seed, 30, (floor, now) -> {
            for (Action action : ACTIONS) {
                Step real = Rules.step(floor, now.state(), action);
                assertEquals(
                        outcome(real),
                        outcome(Rules.preview(floor, now.state(), action)),
                        () -> action + "\n" + Maps.draw(floor, now.state()));
                if (real != null
                        && !real.state().dead()
                        && real.events(Event.PlayerHealed.class).isEmpty()) {
                    assertEquals(
                            now.state().health() - real.harm(), real.state().health());
                }
            }
        });
    }

    @Test
    void aPreviewDoesNotTellOfAChasmThatOnlyTheMoveWouldShow() {
        Scene scene = Scene.of("""
                ....#.
                :"@..B
                """).walk(".");
        assertEquals(
                List.of(),
                scene.game().view().preview(Move.NORTH).events().stream()
                        .filter(event -> event instanceof Event.Wound || event instanceof Event.Fell)
                        .toList());
        assertEquals(1, scene.walk("N").events(Event.Fell.class).size());
    }

    @Property(seed = "2", tries = 200)
    void anAimedAttackHurtsOnlyOnTilesThatWereMarked(@ForAll long seed) {

        Boards.wander(seed, 30, (floor, now) -> {
            for (Move move : Move.ALL) {
                Step step = Rules.step(floor, now.state(), move);
                for (Event event : step == null ? List.<Event>of() : step.events()) {
                    if (event instanceof Event.PlayerHurt hurt
                            && hurt.cause() instanceof Cause.ByMonster by
                            && (by.kind() instanceof AimingKind || allAiming(now, by.kind()))) {
                        assertTrue(
                                now.view().seen().monsters().stream()
                                        .filter(monster -> monster.kind().equals(by.kind()))
                                        .flatMapToInt(monster ->
                                                IntStream.of(now.view().marks(monster)))
                                        .anyMatch(tile -> tile == hurt.tile()),
                                () -> move + "\n" + Maps.draw(floor, now.state()));
                    }
                }
            }
        });
    }

    private static boolean allAiming(Boards.Moment now, Kind kind) {
        return now.view().seen().monsters().stream()
                .filter(monster -> monster.kind().equals(kind))
                .allMatch(monster -> monster.mood() == Mood.AIMING);
    }

    @Test
    void theRandomFloorsMeetEveryKindAwakeAndEveryTerrain() {
        Set<Object> met = new HashSet<>();
        for (long seed = 0; seed < 200; seed++) {
            Boards.wander(
                    seed,
                    10,
                    (floor, now) -> now.view().seen().monsters().stream()
                            .filter(monster -> monster.mood() != Mood.ASLEEP)
                            .forEach(monster -> met.addAll(
                                    List.of(monster.kind(), floor.grid().terrain(monster.tile())))));
        }
        assertEquals(
                List.of(),
                Stream.<Object>concat(Monsters.ALL.stream(), Stream.of(Terrain.values()))
                        .filter(piece -> !met.contains(piece) && !piece.equals(Terrain.WALL))
                        .toList());
    }

    @Property(seed = "15", tries = 200)
    void aPreviewGivesTheRealHarmOfAWordAtAnyMonster(@ForAll long seed) {
        Boards.wander(seed, 20, (floor, now) -> {
            Grid grid = floor.grid();
            for (Monster monster : now.view().seen().monsters()) {
                for (int length = 3; length <= 7; length += 2) {
                    Link link = new Link(length, grid.x(monster.tile()), grid.y(monster.tile()));
                    Action word = Spell.of(
                                    String.valueOf(monster.letter()).repeat(length),
                                    List.of(link),
                                    new Caster("", "", 1, false, List.of()))
                            .action();
                    assertEquals(
                            outcome(Rules.step(floor, now.state(), word)),
                            outcome(Rules.preview(floor, now.state(), word)),
                            () -> Maps.draw(floor, now.state()));
                }
            }
        });
    }

    @Property(seed = "3", tries = 200)
    void nothingSharesATileOrStandsWhereItCannot(@ForAll long seed) {
        Boards.wander(seed, 40, (floor, now) -> {
            Set<Integer> taken = new HashSet<>(Set.of(now.state().player()));
            assertTrue(floor.grid().walkable(now.state().player()));
            for (Monster monster : now.state().monsters()) {
                assertTrue(taken.add(monster.tile()));
                assertTrue(
                        monster.kind().flies()
                                ? !floor.grid().wall(monster.tile())
                                : floor.grid().walkable(monster.tile()),
                        () -> Maps.draw(floor, now.state()));
                assertEquals(monster, now.state().monsterAt(monster.tile()));
            }
        });
    }

    @Property(seed = "4", tries = 100)
    void aStepChangesNothingAndDependsOnlyOnWhatASaveHolds(@ForAll long seed) {
        Boards.wander(seed, 30, (floor, now) -> {
            State old = now.state();
            State copy = Maps.withMonsters(old, List.copyOf(old.monsters()));
            for (Move move : Move.ALL) {
                assertEquals(Rules.step(floor, old, move), Rules.step(floor, copy, move));
            }
            assertEquals(copy, old);
        });
    }
}
