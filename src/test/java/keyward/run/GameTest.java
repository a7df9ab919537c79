package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.grid.Move;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.solver.Proof;
import keyward.storage.format.GameJson;
import org.junit.jupiter.api.Test;

class GameTest {

    private static Game descend(Game game, String route) {
        Game out = Maps.walk(game, route);
        return Maps.turn(out, new Command.Choose(out.offer().get(1))).after();
    }

    @Test
    void aBoonMustBeChosenFromTheOfferBeforeTheNextFloor() {
        Game out = Maps.walk(Maps.game("@!+", "@!+"), "EE");
        Boon other = Boons.ALL.stream()
                .filter(boon -> !out.offer().contains(boon))
                .findFirst()
                .orElseThrow();
        assertEquals(Refusal.MUST_CHOOSE, out.play(new Command.Go(Move.WAIT)));
        assertEquals(Refusal.NOT_OFFERED, out.play(new Command.Choose(other)));
        assertEquals(
                2,
                Maps.turn(out, new Command.Choose(out.offer().get(0))).after().depth());
    }

    @Test
    void anEarlierFloorIsExactlyAsItWasLeftAndHealthComesAlong() {
        Game below = Maps.walk(descend(Maps.game("@!+...Rt", "@^.!+r"), "EE"), "EW");
        Game above = Maps.turn(below, Command.Simple.ASCEND).after();
        Visit left = below.visits().get(0);
        assertEquals(left.state().resumed().withHealth(4), above.state());
        assertEquals(left.knowledge(), above.visit().knowledge());
        assertEquals(
                below.visit(), Maps.turn(above, Command.Simple.DESCEND).after().visit());
    }

    @Test
    void stairsWorkOnlyFromTheArrivalTileAndTheDoor() {
        Game top = Maps.game("@!+", "@!+");
        assertEquals(Refusal.NO_FLOOR_ABOVE, top.play(Command.Simple.ASCEND));
        assertEquals(Refusal.DOOR_SHUT, top.play(Command.Simple.DESCEND));
        assertEquals(
                Refusal.NOT_ON_ARRIVAL_TILE, Maps.walk(descend(top, "EE"), "E").play(Command.Simple.ASCEND));
    }

    @Test
    void takingADoorAgainEarnsNothing() {
        Game below = descend(Maps.game("@!+", "@!+"), "EE");
        Game again = Maps.walk(Maps.turn(below, Command.Simple.ASCEND).after(), "WE");
        assertEquals(2, again.depth());
        assertEquals(below.tally(), again.tally());
        assertEquals(below.hero(), again.hero());
    }

    @Test
    void theScoreAddsFloorsKillsAndHealthLeft() {
        Game below = descend(Maps.game("@r!+", "@^!+"), "EEEE");
        assertEquals(10 + 100 + 50, below.tally().score());
        assertEquals(160 + 100 + 500 + 4 * 50, Maps.walk(below, "EEE").tally().score());
    }

    @Test
    void undoGoesBackTurnByTurnInPracticeOnly() {
        Game start = Maps.game("@^..R");
        Run practice = new Run(Mode.PRACTICE, start);
        Run ordinary = new Run(Mode.ORDINARY, start);
        for (Run run : List.of(practice, ordinary)) {
            run.play(new Command.Go(Move.EAST));
            run.play(new Command.Go(Move.WAIT));
        }
        assertEquals(Refusal.NOT_PRACTICE, ordinary.play(Command.Simple.UNDO));
        practice.play(Command.Simple.UNDO);
        assertEquals(1, practice.game().turn());
        practice.play(Command.Simple.UNDO);
        assertEquals(start, practice.game());
        assertEquals(Refusal.NOTHING_TO_UNDO, practice.play(Command.Simple.UNDO));
    }

    @Test
    void onlyAFirstOrdinaryAttemptAtTheStandardGameRanks() {
        Dungeon standard = Dungeon.generated(Seed.of(1), Generator.STANDARD);
        assertTrue(Mode.ORDINARY.ranks(standard));
        assertFalse(Mode.PRACTICE.ranks(standard));
        assertFalse(new Mode("2027-01-02", List.of(Mark.RETRY)).ranks(standard));
        assertFalse(Mode.ORDINARY.ranks(Maps.game("@!+").dungeon()));
    }

    @Test
    void afterADeathTheLastTurnWithAWayOutIsFound() {
        Game start = Maps.game("+!@:..E");
        Run run = new Run(Mode.ORDINARY, Maps.with(start, start.state().withHealth(1)));
        run.play(new Command.Go(Move.WAIT));
        run.play(new Command.Go(Move.WAIT));
        assertEquals(Refusal.OVER, run.play(new Command.Go(Move.WAIT)));
        Escape escape = Escape.find(run.recent());
        assertEquals("1 WW", escape.from().turn() + " " + escape.route());
        assertEquals(Status.WON, escape.turns().get(1).after().status());
    }

    @Test
    void aDeathWithNoWayOutHasNoEscape() {
        Game start = Maps.game("@^!+");
        assertNull(Escape.find(
                List.of(Maps.turn(Maps.with(start, start.state().withHealth(1)), new Command.Go(Move.EAST)))));
    }

    @Test
    void theHashFollowsEverythingThatPlayChanges() {
        Game game = Maps.game("@..!+");
        List<Game> games = List.of(
                game,
                Maps.walk(game, "."),
                Maps.walk(game, "E"),
                Maps.with(game, game.hero().withRack("a")),
                Maps.with(game, game.hero().taking(Boons.named("leap"))),
                Maps.with(game, game.state().withHealth(2)),
                Maps.game("@.~!+"));
        assertEquals(games.size(), games.stream().map(GameJson::hash).distinct().count());
        assertEquals(GameJson.hash(Maps.walk(game, "EW")), GameJson.hash(Maps.walk(Maps.game("@..!+"), "EW")));
    }

    @Test
    void aCommandIsReadBackFromItsOwnTextAndNothingElse() {
        for (String text :
                List.of("north", "wait", "leap west", "brace", "cast art", "choose poet", "drop e", "ascend", "undo")) {
            assertEquals(text, Command.parse(text).text());
        }
        for (String text : List.of("", "leap", "brace north", "cast", "cast Art", "drop ee", "poet", "north ")) {
            assertNull(Command.parse(text), text);
        }
    }

    @Test
    void parScoresNothing() {
        Level level = new Level(Maps.floor("@!+"), null, 1, null, Proof.of("......EE"), 0);
        Game game = Game.start(Dungeon.of(null, Difficulty.STANDARD, null, List.of(level)));
        assertEquals(
                Maps.walk(Maps.game("@!+"), "EE").tally(), Maps.walk(game, "EE").tally());
    }
}
