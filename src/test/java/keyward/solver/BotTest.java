package keyward.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.grid.Grid;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.random.Rng;
import keyward.rules.Boards;
import keyward.rules.Floor;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Scene;
import keyward.rules.State;
import keyward.rules.Step;
import org.junit.jupiter.api.Test;

class BotTest {

    private static Move choice(Bot bot, Scene scene) {
        return new BotPlayer(bot).choose(scene.game().view());
    }

    /** Another floor and state that a player with the same knowledge could be in. */
    private static View scrambled(Floor floor, Boards.Moment now, Rng rng) {
        View view = now.view();
        Grid grid = floor.grid();
        GridBuilder sketch = new GridBuilder(grid.width(), grid.height(), Terrain.FLOOR);
        List<Monster> monsters = new ArrayList<>(view.seen().monsters());
        int unknown = TileMap.NOWHERE;
        for (int tile : sketch.safeTiles()) {
            sketch.set(tile, view.knows(tile) ? grid.terrain(tile) : Boards.ground(rng));
            unknown = view.knows(tile) ? unknown : tile;
            if (!view.lit(tile) && sketch.safe(tile) && rng.chance(20)) {
                monsters.add(new Monster(tile, Boards.kind(rng), 1, Mood.HUNTING, 0, TileMap.NOWHERE, 0, false));
            }
        }
        int door = view.knows(floor.door()) ? floor.door() : unknown;
        int key = view.knows(floor.key()) ? floor.key() : unknown;
        Floor other = new Floor(
                sketch.finish(), floor.start(), door, key, List.of(), List.of(), floor.clock(), Maps.EMPTY_HANDED);
        State seen = view.seen();
        return View.of(other, Maps.withMonsters(seen, monsters), view.knowledge());
    }

    private static List<Boolean> lit(View view) {
        return IntStream.range(0, view.plane().tileLimit()).mapToObj(view::lit).toList();
    }

    private static List<Object> answers(View view) {
        List<Object> answers = new ArrayList<>(List.of(view.seen(), view.key(), view.door(), view.threatened()));
        for (int tile = 0; tile < view.plane().tileLimit(); tile++) {
            answers.add(Arrays.asList(view.terrain(tile), view.safe(tile), view.monsterAt(tile)));
        }
        for (Move move : Move.ALL) {
            Step step = view.preview(move);
            answers.add(step == null ? -1 : step.harm());
        }
        for (Bot bot : Bot.values()) {
            answers.add(new BotPlayer(bot).choose(view));
        }
        return answers;
    }

    /** An unseen tile can itself block a line of sight, so a scramble that changes what is lit is not one the player could be in. */
    @Test
    void neitherTheViewNorAnyBotChangesWhenUnseenThingsAreScrambled() {
        Rng rng = new Rng(1);
        int[] compared = {0};
        for (int seed = 0; seed < 150; seed++) {
            Boards.wander(seed, 15, (floor, now) -> {
                View other = scrambled(floor, now, rng);
                if (lit(other).equals(lit(now.view()))) {
                    assertEquals(answers(now.view()), answers(other), () -> Maps.draw(floor, now.state()));
                    compared[0]++;
                }
            });
        }
        assertTrue(compared[0] > 500, "compared " + compared[0]);
    }

    @Test
    void aBeelineWalksIntoAHitThatADodgerWaitsOut() {
        Scene scene = Scene.of("@.R!+");
        assertEquals(Move.EAST, choice(Bot.BEELINE, scene));
        assertEquals(Move.WAIT, choice(Bot.DODGER, scene));
    }

    @Test
    void aDodgerStrikesANeighbourBeforeWalkingOn() {
        assertEquals(Move.WEST, choice(Bot.DODGER, Scene.of("R@!+")));
    }

    @Test
    void aPlannerSeesTheDeadEndThatADodgerRunsInto() {
        Scene scene = Scene.of("""
                #####..
                !@..A..
                #.#....
                """);
        assertEquals(Move.WEST, choice(Bot.DODGER, scene));
        assertNotEquals(Move.WEST, choice(Bot.PLANNER, scene));
    }

    @Test
    void aGradeIsTheFirstRungOfTheLadderThatGetsOutUnhurt() {
        assertEquals(1, Bot.grade(Maps.floor("@........#. ########... +.!........")));
        assertEquals(2, Bot.grade(Maps.floor("@....r!+")));
        assertEquals(Bot.TOP_GRADE, Bot.grade(Maps.floor("@^!+")));
    }

    @Test
    void aBotWalksRoundStone() {
        assertEquals(Move.SOUTH, choice(Bot.BEELINE, Scene.of("""
                @g!
                ...
                """)));
    }

    @Test
    void aTrailIsAShortestWalkOverGroundKnownToBeSafe() {
        Scene scene = Scene.of("""
                @^.#.
                ...#.
                """);
        View view = scene.game().view();
        ShortestWalk trail = ShortestWalk.toNearest(view, tile -> tile == scene.tile(3, 1), tile -> false);
        assertEquals(List.of(4, Move.SOUTH), List.of(trail.length(), trail.firstMove()));
        assertNull(ShortestWalk.toNearest(view, tile -> tile == scene.tile(3, 1), tile -> tile == scene.tile(2, 2)));
        assertNull(ShortestWalk.toNearest(view, tile -> tile == scene.tile(5, 1), tile -> false));
    }

    private static int harmAhead(Bot bot, Scene scene, Move move) {
        return new BotPlayer(bot).harm(scene.game().view(), move, 99);
    }

    /** Asks one pilot again and again, as if its moves led nowhere. */
    private static List<Move> choices(Scene scene, int turns) {
        BotPlayer pilot = new BotPlayer(Bot.DODGER);
        return Stream.generate(() -> pilot.choose(scene.game().view()))
                .limit(turns)
                .toList();
    }

    @Test
    void aPlannerAddsUpTheHarmOfFiveMovesAndADodgerOfOne() {
        Scene pinned = Scene.of("@:L");
        assertEquals(1, harmAhead(Bot.DODGER, pinned, Move.WAIT));
        assertEquals(5, harmAhead(Bot.PLANNER, pinned.health(9), Move.WAIT));
        assertEquals(5, harmAhead(Bot.PLANNER, pinned.health(2), Move.WAIT));
        assertEquals(99, harmAhead(Bot.PLANNER, pinned, Move.EAST));
        assertEquals(1, harmAhead(Bot.PLANNER, Scene.of("R@R"), Move.EAST));
    }

    @Test
    void aBotThatGetsNowhereTakesTheHitForAWhileAndThenTriesAfresh() {
        List<Move> moves = choices(Scene.of("@.R!+"), 40);
        assertEquals(26, moves.indexOf(Move.EAST));
        assertEquals(33, moves.lastIndexOf(Move.EAST));
    }

    @Test
    void aBotTriesEveryDirectionToDodge() {
        for (String map : List.of("@:L .##", ".## @:L", ".@ #: #L", "@. :# L#")) {
            Scene scene = Scene.of(map.replace(' ', '\n'));
            assertEquals(
                    0, scene.game().view().preview(choice(Bot.DODGER, scene)).harm(), map);
        }
    }

    @Test
    void aBotWaitsRatherThanStrikeWhatCannotBeHurt() {
        assertEquals(Move.WAIT, choice(Bot.BEELINE, Scene.of("@U!+").walk("E")));
    }

    @Test
    void aBotOnTheDoorWhenTheWardenDiesStepsOffToComeBack() {
        Scene scene = Scene.of("@!+:::w").walk("EE");
        for (int i = 0; i < Monsters.named("warden").health(); i++) {
            scene.act(Boards.smite(1));
        }
        assertEquals(Move.WEST, choice(Bot.BEELINE, scene));
    }

    @Test
    void aBotHasMoreTurnsOnALargerFloorUpToALimit() {
        assertEquals(100 + 2 * 12, BotPlayer.turnLimit(new GridBuilder(4, 3, Terrain.FLOOR)));
        assertEquals(5000, BotPlayer.turnLimit(new GridBuilder(100, 100, Terrain.FLOOR)));
    }
}
