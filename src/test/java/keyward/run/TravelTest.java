package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.grid.Move;
import keyward.grid.Sight;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.rules.Mood;
import org.junit.jupiter.api.Test;

class TravelTest {
    private static Game follow(Game start, Travel travel) {
        Game game = start;
        for (Move move = travel.next(game); move != null; move = travel.next(game)) {
            game = Maps.turn(game, new Command.Go(move)).after();
        }
        return game;
    }

    private static int x(Game game) {
        return game.floor().grid().x(game.state().player());
    }

    @Test
    void exploringStopsWhenTheKeyComesIntoView() {
        Travel travel = Travel.explore();
        Game game = follow(Maps.game("@...........!..+"), travel);
        assertEquals(Travel.Stop.DISCOVERY, travel.stop());
        assertEquals(13 - Sight.RADIUS, x(game));
    }

    @Test
    void exploringNeverTakesTheKeyInPassing() {
        Travel travel = Travel.explore();
        Game game = follow(Maps.game("@.!..............+"), travel);
        assertEquals(Travel.Stop.EXPLORED, travel.stop());
        assertFalse(game.state().hasKey());
    }

    @Test
    void aWalkStopsWhenASleeperComesIntoView() {
        Travel travel = Travel.explore();
        Game game = follow(Maps.game("@..........r"), travel);
        assertEquals(Travel.Stop.MONSTER, travel.stop());
        assertEquals(Mood.ASLEEP, game.state().monsters().get(0).mood());
    }

    @Test
    void aWalkNeverTakesAStepThatHurts() {
        Game start = Maps.game("@.R... ......");
        Travel travel = Travel.run(Move.EAST);
        assertEquals(0, follow(start, travel).turn());
        assertEquals(Travel.Stop.DANGER, travel.stop());
    }

    @Test
    void aWalkOutrunsAMonsterThatWasAlreadyAwake() {
        Game start = Maps.game("R.@....!+");
        assertTrue(follow(start, Travel.onward(start)).state().hasKey());
    }

    @Test
    void aWalkStopsWhenAMonsterWakes() {
        Game start = Maps.game("@.....!r+");
        Travel travel = Travel.onward(start);
        assertEquals(1, follow(start, travel).turn());
        assertEquals(Travel.Stop.MONSTER, travel.stop());
    }

    @Test
    void aWalkHeadsThroughUnseenGroundForAKeyThatIsKnown() {
        Game start = Maps.game("+........@..............!");
        Visit visit = start.visit();
        Visit told = visit.with(visit.knowledge()
                .with(visit.knowledge().memory().with(start.floor().key())));
        Game game = new Game(start.dungeon(), 1, 0, List.of(told), start.hero(), List.of(), start.tally());
        assertEquals(15, follow(game, Travel.onward(game)).turn());
    }

    @Test
    void aWalkGoesRoundSpikes() {
        Game start = Maps.game("@^!+ ....");
        Game game = follow(start, Travel.onward(start));
        assertTrue(game.state().hasKey());
        assertEquals(start.health(), game.health());
    }

    @Test
    void aTileThatHasNotBeenSeenCannotBeWalkedTo() {
        Game start = Maps.game("@..........!+");
        Travel travel = Travel.to(start.floor().key());
        assertEquals(0, follow(start, travel).turn());
        assertEquals(Travel.Stop.NO_WAY, travel.stop());
    }

    @Test
    void aRunStopsAtASideOpening() {
        Travel travel = Travel.run(Move.EAST);
        Game game = follow(Maps.game("!+#.### @......"), travel);
        assertEquals(4, x(game));
        assertEquals(Travel.Stop.JUNCTION, travel.stop());
    }

    @Test
    void goingOnwardWinsEveryFloorThatHasNoMonsters() {
        Generator empty = new Generator(new Shape(null, 0, 10, null, null, false), new Difficulty("calm", 5, 100, 0));
        for (int seed = 0; seed < 5; seed++) {
            Game game = Game.start(Dungeon.generated(Seed.of(seed), empty));
            for (int presses = 0; presses < 200 && game.status() == Status.PLAYING; presses++) {
                game = game.offer().isEmpty()
                        ? follow(game, Travel.onward(game).overLetters())
                        : Maps.turn(game, new Command.Choose(game.offer().get(1)))
                                .after();
            }
            assertEquals(Status.WON, game.status(), "seed " + seed);
            assertEquals(5, game.health());
        }
    }

    @Test
    void notEvenTheFirstStepLeadsWhereEveryMoveWouldHurt() {
        Game start = Maps.game("#.#### .@...B");
        Travel travel = Travel.run(Move.EAST);
        assertEquals(0, follow(start, travel).turn());
        assertEquals(Travel.Stop.TRAP, travel.stop());
    }

    private static Game fullRack(String map) {
        Game game = Maps.withRune(Maps.game(map), 3, 'e');
        return Maps.with(game, game.hero().withRack("qzxjkvw"));
    }

    @Test
    void aWalkLeavesAloneLettersThatWouldOverfillTheRack() {
        Game start = fullRack("@...!+ ......");
        assertEquals("qzxjkvw", follow(start, Travel.explore()).hero().rack());
        Game walked = follow(start, Travel.onward(start));
        assertTrue(walked.state().hasKey());
        assertEquals("qzxjkvw", walked.hero().rack());
        assertEquals(
                "zxjkvwe",
                follow(start, Travel.to(start.state().runes().get(0).tile()))
                        .hero()
                        .rack());
    }

    @Test
    void aWalkStopsBeforeSuchLettersIfThereIsNoWayRound() {
        Game start = fullRack("@...!+");
        Travel travel = Travel.onward(start);
        Game stopped = follow(start, travel);
        assertEquals(Travel.Stop.FULL_RACK, travel.stop());
        assertEquals("qzxjkvw", stopped.hero().rack());
        assertEquals("zxjkvwe", follow(stopped, travel.overLetters()).hero().rack());
    }

    @Test
    void aWalkDoesNotShuffleRoundAHunter() {
        Game game = Maps.game("...... @O...! .....+");
        Travel travel = Travel.to(game.floor().key());
        assertEquals(0, follow(game, travel).turn());
        assertEquals(Travel.Stop.MONSTER, travel.stop());
    }

    @Test
    void exploringGoesUpToAStatueThatBlocksTheOnlyWay() {
        Travel travel = Travel.explore();
        assertEquals(4, x(follow(Maps.game("@...g.......!+"), travel)));
        assertEquals(Travel.Stop.MONSTER, travel.stop());
    }
}
