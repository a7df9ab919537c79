package keyward.ui.plain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import keyward.content.boons.Boons;
import keyward.content.words.TrueWords;
import keyward.rules.Maps;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.ui.FakeHost;
import keyward.ui.FakeRun;
import org.junit.jupiter.api.Test;

class PlainTest {
    private FakeRun openRun;

    private String play(Game game, String... lines) {
        openRun = new FakeRun(game);
        StringWriter out = new StringWriter();
        Plain.play(
                new FakeHost(),
                openRun,
                seed -> new FakeRun(game),
                new BufferedReader(new StringReader(String.join("\n", lines))),
                new PrintWriter(out));
        return out.toString();
    }

    private static void assertSays(String text, String output) {
        assertTrue(output.contains(text), output);
    }

    @Test
    void saysWhereThingsAreAndWhichMovesAreSafe() {
        String output = play(Maps.game("..!. @.R+"));
        assertSays("Key 1 north 2 east.", output);
        assertSays("Rat 2 east, hunting.", output);
        assertSays("Safe: north, wait. Danger: east costs 1 (rat).", output);
        assertTrue(openRun.closed);
    }

    @Test
    void withFullSlotsAChoiceNamesWhatGoesOrAsks() {
        Game game = Maps.with(
                Maps.game("@!+", "@!+"),
                new Hero(
                        5,
                        "",
                        Stream.of("chant", "quip", "grit", "dream", "curio")
                                .map(Boons::named)
                                .toList(),
                        List.of(),
                        List.of(),
                        List.of()));
        String gift = Maps.walk(game, "EE").offer().get(2).id();
        assertSays("Slots, 5 of 5: Chant, Quip, Grit, Dream, Curio.", play(game, "e", "e"));
        assertSays("You give up Quip.", play(game, "e", "e", "3 for 2"));
        assertSays("You give up Grit.", play(game, "e", "e", "choose " + gift + " for grit"));
        String asked = play(game, "e", "e", "3", "1");
        assertSays("That gives up your oldest boon, chant. Go ahead?", asked);
        assertSays("You give up Chant.", asked);
        assertSays("You pass", play(game, "e", "e", "4"));
    }

    @Test
    void saysNothingOfWhatIsOutOfSight() {
        String output = play(Maps.game("@.#.! ..#R+"), "look", "monsters", "key");
        assertFalse(output.contains("Key ") || output.contains("Door ") || output.contains("Rat"), output);
        assertSays("You have seen no such place.", output);
    }

    @Test
    void takesCommandsAsPeopleTypeThem() {
        play(Maps.game("@....!+"), "\ufeffEAST\r", "  e ", "", "go east", "nonsense", ".", "quit", "east");
        assertEquals(List.of("east", "east", "east", "wait"), openRun.commands());
    }

    @Test
    void understandsOtherWaysOfSayingThings() {
        String output = play(
                Maps.game("@R:.+ ....!"),
                "try east",
                "help chasm",
                "help rat",
                "health",
                "hook rat",
                "attack rat",
                "east",
                "again");
        assertSays("Slays a rat.", output);
        assertSays("Chasm: only shots", output);
        assertSays("You do not have that boon.", output);
        assertSays("A chasm is in the way.", output);
        assertEquals(List.of("east", "east"), openRun.commands());
    }

    @Test
    void aNamedPlaceIsTheNearestOfItsKind() {
        String map = "$....@.$";
        play(Maps.game(map, List.of(Maps.floor(map, "_a_e", "_ea_"))), "vault");
        assertEquals(List.of("east", "east"), openRun.commands());
    }

    @Test
    void aPreviewCountsThePoetsHealing() {
        Game game = Maps.game("@:r");
        Game hurt = Maps.with(game, game.state().withHealth(3));
        assertSays(
                "Slays a rat; heals 1; 25 points.",
                play(
                        Maps.with(
                                hurt,
                                new Hero(5, "stare", List.of(Boons.named("poet")), List.of(), List.of(), List.of())),
                        "try stare"));
    }

    @Test
    void aCrowdIsSummedUpAfterTheNearestThree() {
        assertSays("Farther off: 2 ogres.", play(Maps.game("@..RRR.. ......OO"), "wait"));
    }

    @Test
    void travelsChoosesABoonAndWins() {
        String output = play(Maps.game("@.!.+", "@!+"), "go", "go", "east", "2", "key", "door");
        assertSays("Choose a boon first.", output);
        assertSays("You escaped 2 floors in 6 turns.", output);
    }

    @Test
    void aWrongWordCostsNothingAndARightOneStrikes() {
        Game game = Maps.game("@..R");
        String output = play(
                Maps.with(game, game.hero().withRack("tare")), "cast rtae", "cast tea", "try tar", "words", "cast tar");
        assertSays("That is not in the dictionary.", output);
        assertSays("It strikes nothing: a word needs a monster's letter (R).", output);
        assertSays("Slays a rat; 9 points.", output);
        assertSays("TAR slays a rat: +9.", output);
        assertEquals(List.of("cast tar 3@4,1"), openRun.commands());
    }

    @Test
    void aDeathNamesItsCauseAndTheLastWayOut() {
        String output = play(Maps.game("+!@R"), "wait", "wait", "wait", "wait", "wait");
        assertSays("Slain by a rat on floor 1 after 5 turns.", output);
        assertSays("There was still a way out at turn 4", output);
    }

    private static Game knowing(Game game, String rack, String... words) {
        return Maps.with(
                game,
                new Hero(
                        5,
                        rack,
                        List.of(),
                        List.of(),
                        Arrays.stream(words).map(TrueWords::named).toList(),
                        List.of()));
    }

    @Test
    void aQuietTurnIsStillAnswered() {
        String output = play(Maps.game("@..!+"), "wait", "east");
        assertSays("You wait.", output);
        assertSays("You step east.", output);
    }

    @Test
    void aTrapIsToldApartFromSafetyAndDanger() {
        String output = play(Maps.game("#.#### .@...B"), "try east");
        assertSays("Trap, safe now but not next turn: east.", output);
        assertSays("But it is a trap", output);
    }

    @Test
    void aWordThatWouldStrandThePlayerWarnsAndNeedsAYes() {
        Game game = knowing(Maps.game("@...:r ....:: +....!"), "swap", "swap");
        assertSays("would leave no way to the door", play(game, "try swap"));
        assertSays("Go ahead?", play(game, "cast swap", "cast swap", "n", "cast swap", "east", "yes"));
        assertEquals(List.of("east"), openRun.commands());
        play(game, "cast swap", "look", "1");
        assertEquals(List.of("cast swap"), openRun.commands());
    }

    @Test
    void aJumpThatIsTheOnlyHopeIsNotQuestioned() {
        String output = play(
                knowing(Maps.game("@..::r! +..::.."), "swaphome", "swap", "home"),
                "cast swap",
                "try home",
                "key",
                "cast home");
        assertSays("That would leave no way to the key.", output);
        assertEquals(List.of("cast swap", "east", "cast home"), openRun.commands());
    }

    @Test
    void stoneInTheWayStrandsButUnseenGroundDoesNot() {
        assertSays("no way to the key.", play(knowing(Maps.game("+!@g.r"), "swap", "swap"), "try swap"));
        assertFalse(play(knowing(Maps.game("+!@:..r .#####. ...#..."), "swap", "swap"), "try swap")
                .contains("no way"));
    }

    @Test
    void aWalkAsksBeforeLettersThatWouldOverfillTheRack() {
        Game game = knowing(Maps.withRune(Maps.game("@.!+"), 2, 'e'), "qzxjkvw");
        assertSays("Walk on?", play(game, "go", "go"));
        assertEquals(List.of(), openRun.commands());
        assertSays("You gain E", play(game, "go", "yes"));
    }

    @Test
    void aWordsThreadsAreListedAndChosenByNumber() {
        Game game = Maps.game("R.@.T");
        String output =
                play(Maps.with(game, game.hero().withRack("rtae")), "words", "try art", "cast art 9", "cast art 2");
        assertSays("Monsters lend R from 2nd and T from 2nd.", output);
        assertSays("The rat 2 west lends R; your rack pays T A.", output);
        assertSays("Or cast art 2: the toad 2 east lends T;", output);
        assertSays("That word has no such thread.", output);
        assertEquals(List.of("cast art 3@5,1"), openRun.commands());
    }

    @Test
    void theBestWordIsWeighedBeforeAndNamedAfter() {
        Game game = Maps.game("@:r:t !:::: +::::", "@!+");
        Game holding = Maps.with(game, game.hero().withRack("aeg"));
        String before = play(holding, "words");
        assertSays("A common word of 5 letters slays 2.", before);
        assertFalse(before.matches("(?is).*(great|grate).*"), before);
        assertSays("on floor 1: it slays a rat and a toad, for 50 points.", play(holding, "south", "south"));
    }

    @Test
    void lookGivesTheExitsTheTilesAroundAndAnyOffset() {
        String output = play(
                Maps.game("#:#......... @..r.......! ###........+"),
                "look 1n 1e",
                "look 3 east",
                "look 9 north",
                "look up");
        assertSays("Around you: wall north, southeast, south, southwest, west and northwest; chasm northeast.", output);
        assertSays("Exits to unseen ground: ", output);
        assertSays("\nChasm: only shots", output);
        assertSays("That is outside the floor", output);
        assertSays("Add where to look", output);
    }

    @Test
    void goWalksToAnOffset() {
        play(Maps.game("@...!+ ......"), "go 1 south 2 east");
        assertEquals(
                List.of("east", "east", "south"),
                openRun.commands().stream().sorted().toList());
    }

    @Test
    void anUnchangedWarningIsNotSaidAgain() {
        String output = play(Maps.game("@:::R ^:::."), "wait", "wait");
        assertEquals(
                1, output.lines().filter(line -> line.startsWith("Rat 4 east")).count(), output);
        assertEquals(
                1, output.lines().filter(line -> line.contains("Danger: south")).count(), output);
        assertSays("Same dangers.", output);
        assertSays("As before: a rat.", output);
    }

    @Test
    void oneThatAimsIsNeverSummedUp() {
        assertSays("Archer 5 south, aiming.", play(Maps.game("@:RRRR ::RRRR :::::: :::::: :::::: A:::::"), "wait"));
    }

    @Test
    void logTellsTheLatestTurnsInWhichSomethingHappened() {
        String output = play(Maps.game("@R..!+"), "log", "east", "east", "log", "log 0");
        assertSays("Nothing has happened lately.", output);
        assertSays("Turn 1: east. You slay the rat.", output);
        assertFalse(output.contains("Turn 2"), output);
        assertSays("Add a number of turns", output);
    }

    @Test
    void newLeavesTheRunEvenAfterItsEnd() {
        String output = play(Maps.game("@!+"), "e", "e", "new", "e");
        assertEquals(
                2,
                output.lines()
                        .filter(line -> line.startsWith("You take the key"))
                        .count(),
                output);
        assertEquals(List.of("east", "east"), openRun.commands());
        assertTrue(openRun.closed);
    }

    @Test
    void aScriptThatNeverStopsSendingMovesIsLeftAfterTheEnd() {
        String output = play(Maps.game("@!+"), "e\n".repeat(20_000) + "new");
        assertEquals(
                1, output.lines().filter(line -> line.startsWith("Keyward")).count());
        assertTrue(output.lines().count() < 50, output);
    }

    @Test
    void itSaysWhenTheLastHunterHasGone() {
        assertSays("No monster is in view now.", play(Maps.game("@R..!+"), "east"));
        assertFalse(play(Maps.game("@...!+"), "east").contains("No monster"));
    }
}
