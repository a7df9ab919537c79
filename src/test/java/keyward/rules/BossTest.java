package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Tally;
import keyward.solver.Proof;
import keyward.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The word bosses: what each letter does, and what changes as letters break. */
class BossTest {
    @Test
    void aBossBarsTheDoorAndLosesOneHealthToAnythingButAWord() {
        Scene scene =
                Scene.of("@!+:::w").walk("EE").tells("KeyTaken DoorBarred").cannot(PlayerActions.LEAVE);
        smite(scene, 11).cannot(PlayerActions.LEAVE);
        assertEquals("warde", broken(smite(scene, 1)));
        assertTrue(scene.act(PlayerActions.LEAVE).state().escaped());
    }

    @Test
    void theWardenBlastsTwiceThenRests() {
        Scene.of("""
                .....   .***.
                @.W..   @*W*.
                .....   .***.
                """).walk(".").costs(0);
        Scene.of("""
                .....   *...*
                @.W..   @.W.*
                .....   *...*
                """).walk("..").costs(0);
        Scene.of("@.W").walk("...").costs(2).leaves(Mood.RESTING, 12);
    }

    @Test
    void eachOfTheWardensLettersHasItsOwnBlasts() {
        Set<String> dances = new HashSet<>();
        for (int health = 12; health > 0; health -= 2) {
            Scene scene = Scene.of("....... ....... @..W... ....... .......".replace(' ', '\n'));
            Floor floor = scene.game().floor();
            State state =
                    Maps.withMonsters(scene.state(), List.of(scene.monster().withHealth(health)));
            State first = Rules.step(floor, state, Move.WAIT).state();
            State second = Rules.step(floor, first, Move.WAIT).state();
            assertTrue(dances.add((Maps.draw(floor, first) + Maps.draw(floor, second)).replaceAll("[A-Z]", "W")));
        }
    }

    @Test
    void aBossWhoseLetterBreaksLeapsAwayAndTheLetterComesToLife() {
        Scene scene =
                Scene.of("@.....   @B..E.").against("beast", 2, 1).walk("EE").costs(0);
        assertEquals("b", scene.game().hero().rack());
    }

    @Test
    void aLongWordBreaksSeveralLettersAndLeavesNone() {
        Scene scene = Scene.of("@W").holding("inters").play("cast winter");
        assertEquals("wa", broken(scene));
        assertEquals('r', scene.monster().letter());
    }

    @Test
    void theBeastFightsAsTheMonsterOfItsLetter() {
        Scene.of(".@...   *@**B").against("beast", 5, 1).walk(".").costs(0);
        Scene eye = smite(Scene.of("@:.   @:E").against("beast", 3, 1), 2);
        eye.walk("..").costs(2);
    }

    @Test
    void theBeastStopsAtAChasm() {
        Scene.of("""
                :@..   :B..
                :...   :@..
                """).against("beast", 4, 1).walk(".S").costs(0).leaves(Mood.STUNNED, 10);
    }

    @Test
    void theAdderLungesPastAndLaysItsFlankBesideYou() {
        Scene.of("""
                ...@.......   .ADDER.....
                ...........   ...@.......
                """).against("adder", 6, 1).walk(".S").costs(0);
    }

    @Test
    void anAdderCutInTwoHasTwoHeads() {
        Scene scene = Scene.of("...@.......\n...........\n...........")
                .against("adder", 6, 1)
                .walk(".SNNN");
        assertEquals("d", broken(scene));
        scene.walk(".");
        assertEquals(
                List.of(),
                scene.state().monsters().stream()
                        .filter(part -> (part.letter() == 'a' && part.tile() == scene.tile(2, 1))
                                || (part.letter() == 'e' && part.tile() == scene.tile(5, 1)))
                        .toList());
    }

    @Test
    void theHydrasHeadsTakeTurns() {
        Scene.of("""
                .....   HYDRA
                .....   .....
                @....   @**..
                """).against("hydra", 1, 1).walk(".").costs(0);
        Scene.of("""
                .....   HYDRA
                .....   @....
                @....   *....
                """).against("hydra", 1, 1).walk(".N").costs(0);
    }

    @Test
    void aThreadBreaksSeveralLettersButABossIgnoresItsOwnName() {
        assertEquals(
                "",
                broken(Scene.of("@.....").against("hydra", 2, 1).holding("ant").play("cast hydrant")));
        assertEquals(
                "dder",
                broken(Scene.of("@.....")
                        .against("adder", 2, 1)
                        .holding("fo")
                        .play("cast fodder 3@3,1 4@4,1 5@5,1 6@6,1")));
    }

    @Test
    void blowsBreakTheCovenOnlyInOrder() {
        Scene scene = Scene.of("..... ..@.. ..... ..... .....".replace(' ', '\n'))
                .against("coven", 1, 3)
                .walk("N");
        assertEquals(1, scene.events(Event.Unharmed.class).size());
        assertEquals("c", broken(smite(scene, 3)));
        assertEquals(
                "o",
                scene.state().monsters().stream()
                        .filter(part -> !part.kind().guarded(part))
                        .map(part -> "" + part.letter())
                        .collect(Collectors.joining()));
    }

    @Test
    void theCovenBeamsAtItsFirstLetter() {
        Scene.of("""
                .....   ..O..
                .....   .*...
                .....   C***V
                .....   ***..
                ....@   .N.E@
                """).against("coven", 1, 3).walk(".").costs(0);
    }

    @Test
    void aBannerCallsItsOwnMonsterWhichGoesWhenItBreaks() {
        Scene scene = Scene.of("@...........").against("horde", 4, 1).walk(".");
        assertEquals("hound", scene.monster().kind().id());
        scene.holding("laugter").play("cast laughter 5@4,1");
        assertEquals("h", broken(scene));
        assertTrue(scene.state().monsters().stream()
                .noneMatch(monster -> monster.kind().id().equals("hound")));
    }

    static Stream<Kind> bosses() {
        return Monsters.ALL.stream().filter(Kind::boss);
    }

    private static Floor arena(Kind boss) {
        return new FloorBuilder(new GridBuilder(15, 9, Terrain.FLOOR).finish())
                .player(1, 1)
                .key(1, 9)
                .door(15, 9)
                .monster(boss, false, 5, 5)
                .build(Clock.STOPPED, Kit.NONE);
    }

    @ParameterizedTest
    @MethodSource("bosses")
    void plainMovesBeatEachBossUnhurtAndItScoresOnce(Kind boss) {
        Floor floor = arena(boss);
        String route = Solver.solve(floor, 1, 2000).route();
        assertTrue(Solver.proves(floor, route));
        Game game = Maps.walk(
                Game.start(Dungeon.of(
                        null, Difficulty.STANDARD, null, List.of(new Level(floor, null, 1, null, Proof.NONE, 0)))),
                route.substring(0, route.length() - 1));
        assertEquals(
                List.of(Tally.BOSS, 1),
                List.of(game.tally().score(), game.tally().kills()));
    }

    @Test
    void aBodyThatDoesNotFitIsRefused() {
        FloorBuilder builder = new FloorBuilder(new GridBuilder(4, 4, Terrain.FLOOR).finish());
        assertEquals(
                "the hydra at 1,1 has no room for its 5 letters",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> builder.monster(Monsters.named("hydra"), false, 1, 1))
                        .getMessage());
    }

    private static Scene smite(Scene scene, int times) {
        for (int i = 0; i < times; i++) {
            scene.act(player -> Boards.smite(5).perform(player) && noTurn(player));
        }
        return scene;
    }

    private static boolean noTurn(PlayerActions player) {
        player.takeNoTurn();
        return true;
    }

    private static String broken(Scene scene) {
        return scene.events(Event.Broke.class).stream()
                .map(broke -> "" + broke.letter())
                .collect(Collectors.joining());
    }

    @Test
    void theHydrasLastHeadHealsTheOthers() {
        Scene scene = Scene.of("@.....").against("hydra", 2, 1).walk("E");
        assertEquals(
                List.of(1, 3),
                List.of(scene.events(Event.Hurt.class).size(), scene.monster().health()));
    }

    @Test
    void oneWordBreaksTwoLettersAtMostAndBothComeToLife() {
        Scene scene =
                Scene.of("@.......").against("beast", 3, 1).holding("tales").play("cast tables");
        assertEquals("be", broken(scene));
        assertEquals(
                List.of("boar", "eye"),
                scene.events(Event.Hatched.class).stream()
                        .map(shed -> shed.kind().id())
                        .toList());
        assertEquals(List.of(), scene.events(Event.Stunned.class));
    }

    @Test
    void whenABossDiesTheOthersFleeAndTheFloorIsMapped() {
        Scene scene = Scene.of("@w.#...r!+");
        Game start = scene.game();
        Game game = Maps.with(
                start,
                Maps.withMonsters(
                        start.state(),
                        start.state().monsters().stream()
                                .map(monster -> new Monster(
                                        monster.tile(), monster.kind(), 1, Mood.RESTING, 5, TileMap.NOWHERE, 0, false))
                                .toList()));
        Game after = Maps.walk(game, "E");
        assertEquals(List.of(), after.state().monsters());
        assertEquals(after.floor().door(), after.view().door());
    }

    @Test
    void theWardenAnswersOneWordBeforeAnotherCanWoundIt() {
        Scene scene = Scene.of("@w........").holding("eather").play("cast weather");
        assertEquals("wa", broken(scene));
        Monster warden = scene.state().monsters().stream()
                .filter(monster -> monster.kind().boss())
                .findAny()
                .orElseThrow();
        assertEquals(Mood.AIMING, warden.mood());
        assertTrue(warden.shrugsOff("greats"));
    }
}
