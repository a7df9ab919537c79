package keyward.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.generation.Level;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.random.Deck;
import keyward.random.Rng;
import keyward.rules.Boards;
import keyward.rules.Clock;
import keyward.rules.Floor;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Rules;
import keyward.rules.Scene;
import keyward.rules.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SolverTest {

    private static final int PLENTY = 200_000;

    private static Proof solve(String map, int health) {
        return Solver.solve(Maps.floor(map), health, PLENTY);
    }

    /** Tries every move from every state, with no heuristic and no pruning. The clock must be stopped. */
    private static boolean canWin(Floor floor, int health) {
        Deque<State> open = new ArrayDeque<>(List.of(floor.arrive(health)));
        Set<List<Object>> seen = new HashSet<>();
        while (!open.isEmpty()) {
            State state = open.remove();
            if (state.escaped()) {
                return true;
            }
            if (seen.add(List.of(state.player(), state.health(), state.hasKey(), List.copyOf(state.monsters())))) {
                Move.ALL.stream()
                        .map(move -> Rules.step(floor, state, move))
                        .filter(step -> step != null)
                        .forEach(step -> open.add(step.state()));
            }
        }
        return false;
    }

    @Test
    void verdictsAgreeWithBruteForceAndASmallBudgetNeverClaimsMore() {
        Set<Verdict> met = ConcurrentHashMap.newKeySet();
        IntStream.range(0, 1200).parallel().forEach(seed -> {
            Rng rng = new Rng(seed);
            Floor floor = Boards.random(rng, rng.between(3, 4), rng.between(2, 3), rng.between(1, 3), Clock.STOPPED);
            Verdict truth =
                    canWin(floor, 1) ? Verdict.PROVED : canWin(floor, 3) ? Verdict.WINNABLE : Verdict.UNWINNABLE;
            String map = Maps.draw(floor, floor.arrive(3));
            Proof thorough = Solver.solve(floor, 3, PLENTY);
            Proof hasty = Solver.solve(floor, 3, 6);
            assertEquals(truth, thorough.verdict(), map);
            assertTrue(hasty.verdict() == truth || hasty.verdict() == Verdict.UNKNOWN, map);
            for (Proof proof : List.of(thorough, hasty)) {
                met.add(proof.verdict());
                if (!proof.route().isEmpty()) {
                    State end = Solver.follow(floor, floor.arrive(3), proof.route())
                            .get(proof.route().length());
                    assertTrue(end.escaped(), map);
                    assertEquals(3 - proof.damage(), end.health(), map);
                }
            }
        });
        assertEquals(EnumSet.complementOf(EnumSet.of(Verdict.UNPROVED)), met);
    }

    @Test
    void parIsTheLengthOfARouteThatTakesNoDamage() {
        assertEquals(Proof.of("WWEEE"), solve("!.@+", 1));
        assertEquals(5, solve("!.@+", 1).par());
        assertEquals(new Proof(Verdict.WINNABLE, "EEE", 1, null), solve("@^!+", 2));
        assertEquals(0, solve("@^!+", 2).par());
    }

    @Test
    void anUnwinnableFloorSaysWhy() {
        assertEquals(Proof.Obstacle.KEY_OUT_OF_REACH, solve("@+:!", 5).obstacle());
        assertEquals(Proof.Obstacle.DOOR_OUT_OF_REACH, solve("@!#+", 5).obstacle());
        assertEquals(Proof.Obstacle.NO_WAY_THROUGH, solve("@+g!", 5).obstacle());
        assertEquals(Proof.Obstacle.NO_WAY_THROUGH, solve("@^!+", 1).obstacle());
    }

    @Test
    void aRunningClockKeepsEveryTurnApartSoWaitingIsNeverRuledOut() {
        Floor floor = Maps.floor("@+g!", new Clock(30, List.of(Monsters.named("rat")), 0, 1));
        assertEquals(
                new Search.Result(null, 0, false, 500), Search.unhurt(floor).from(floor.arrive(1), 500));
        assertEquals(Verdict.UNKNOWN, Solver.solve(floor, 5, 500).verdict());
    }

    @Test
    void theWardenIsSlainOnTheWay() {
        Floor floor = Maps.floor("@...... ....w.. !.....+");
        assertTrue(Solver.proves(floor, Solver.solve(floor, 1, 500).route()));
    }

    @Test
    void aPlayerOnSpikesMayStandAndFight() {
        Scene scene = Scene.of("@^r!+").walk("E");
        assertEquals(
                "EEEE",
                Search.unhurt(scene.game().floor()).from(scene.state(), 100).route());
    }

    @Test
    void anEscapeTakesDamageOnlyIfItMust() {
        Floor detour = Maps.floor("@^!+ ....");
        assertTrue(Solver.proves(detour, new Rescue(detour, Solver.QUICK).route(detour.arrive(5))));
        Floor spikes = Maps.floor("@^!+");
        assertEquals("EEE", new Rescue(spikes, Solver.QUICK).route(spikes.arrive(2)));
        assertNull(new Rescue(spikes, Solver.QUICK).route(spikes.arrive(1)));
    }

    @Test
    void aClaimedRouteMustEndAtTheDoorUnhurt() {
        Floor floor = Maps.floor("@!+ ^..");
        assertTrue(Solver.proves(floor, ".EE"));
        for (String route : List.of("", "E", "EE.", "NEE", "SNEE", "ee")) {
            assertFalse(Solver.proves(floor, route), route);
        }
        assertEquals(
                "EE",
                new Level(floor, null, 1, null, Proof.of("SNEE"), 0)
                        .examined(5)
                        .proof()
                        .route());
    }

    @Test
    void withNothingInTheWayTheSearchExpandsOneNodeAStep() {
        Floor floor = Maps.floor("......... ....@.... ......... !.......+");
        Search.Result result = Search.unhurt(floor).from(floor.arrive(1), 100);
        assertEquals(List.of(14, 14), List.of(result.route().length(), result.nodes()));
        assertEquals(new Search.Result(null, 0, false, 0), Search.unhurt(floor).from(floor.arrive(1), 0));
    }

    @Test
    void theSearchMakesForTheWardenBeforeTheKey() {
        Floor floor = Maps.floor("!+.........@............ ........................ ......................w.");
        Search.Result result = Search.unhurt(floor).from(floor.arrive(1), 150);
        assertFalse(Solver.follow(floor, floor.arrive(1), result.route()).stream()
                .anyMatch(state -> state.hasKey() && state.bosses() > 0));
    }

    @Test
    void groundThatRulesOutACleanRouteSettlesItEvenUnderARunningClock() {
        Floor floor = Maps.floor(".@.^!+", new Clock(30, List.of(Monsters.named("rat")), 0, 1));
        assertEquals(new Search.Result(null, 0, true, 1), Search.unhurt(floor).from(floor.arrive(1), 100));
        assertEquals(Verdict.WINNABLE, Solver.solve(floor, 2, 5000).verdict());
    }

    @Test
    void aShieldedPlayerMayCrossSpikes() {
        Scene scene = Scene.of("@.^!+").act(Boards.trueWord("wall"));
        assertEquals(
                "EEEE",
                Search.unhurt(scene.game().floor()).from(scene.state(), 100).route());
    }

    @Test
    void workBuysFewerNodesOnACrowdedOrLargeFloor() {
        int bare = Solver.budget(Maps.floor("@!+"), Solver.QUICK);
        assertEquals(20_000, bare);
        assertTrue(Solver.budget(Maps.floor("@!+rrr"), Solver.QUICK) < bare);
        assertTrue(Solver.budget(Maps.floor("@!+" + ".".repeat(997) + (" " + ".".repeat(1000)).repeat(3)), Solver.QUICK)
                < bare / 10);
    }

    @Test
    void anEscapeDoesNotStopForANeedlessFight() {
        Scene scene = Scene.of("+!@R");
        assertEquals("WW", new Rescue(scene.game().floor(), Solver.QUICK).route(scene.state()));
    }

    @Test
    @Timeout(5)
    void hundredsOfWardensDoNotMultiplyTheWorkOfASearch() {
        GridBuilder sketch = new GridBuilder(300, 300, Terrain.FLOOR);
        Deck tiles = new Deck(sketch.safeTiles(), new Rng(1));
        List<Monster> wardens = Stream.generate(() -> Monster.dealt(Monsters.named("warden"), tiles.draw()))
                .limit(500)
                .toList();
        Floor floor = new Floor(
                sketch.finish(),
                tiles.draw(),
                tiles.draw(),
                tiles.draw(),
                wardens,
                List.of(),
                Clock.STOPPED,
                Maps.EMPTY_HANDED);
        assertEquals(
                Verdict.UNKNOWN,
                Solver.solve(floor, 5, Solver.budget(floor, Solver.QUICK)).verdict());
    }
}
