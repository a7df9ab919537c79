package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Mode;
import keyward.run.Run;
import keyward.solver.Proof;
import keyward.storage.format.GameJson;
import keyward.ui.Control;
import keyward.ui.Keymap;
import keyward.ui.Settings;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.ColourDepth;
import keyward.ui.terminal.FakeDisplay;
import keyward.ui.terminal.Input;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayScreenTest {
    private static Game holding(Game game, String rack, Boon... boons) {
        return Maps.with(game, new Hero(5, rack, List.of(boons), List.of(), List.of(), List.of()));
    }

    @Test
    void theFirstFrameHasTheGoalTheHelpKeyAndTheCursorOnThePlayer() {
        Played played = new Played(Game.start(Dungeon.generated(Seed.parse("Hello"), Generator.STANDARD))).keys();
        Canvas first = played.display.frames().get(0);
        for (String text : List.of(
                "Find the key, then reach the door.", "? help", "Floor 1/10", "HP 5/5", "Turn 0", "Seed hello")) {

            assertTrue(first.toString().contains(text), text);
        }
        assertEquals('@', first.charAt(first.cursorX(), first.cursorY()));
        assertTrue(played.openRun.closed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a seed that is too long for the sidebar", "dragon \uD83D\uDC09", "caf\u00e9"})
    void aSeedThatCannotBeShownExactlyIsShownAsItsNumber(String text) {
        Seed seed = Seed.parse(text);
        Played played = new Played(Game.start(Dungeon.generated(seed, Generator.STANDARD)));
        played.capabilities = Capabilities.FULL.withUnicode(!text.startsWith("caf"));
        played.keys().shows(Long.toString(seed.value()));
        assertEquals(
                played.openRun.run().game().floor(),
                Generator.STANDARD
                        .level(Seed.parse(Long.toString(seed.value())), 1)
                        .floor());
    }

    @Test
    void aFilesSeedIsNotShownBecauseItMayNotStartTheSameRun() {
        Dungeon file =
                Dungeon.of(Seed.of(548), Difficulty.STANDARD, null, List.of(Generator.STANDARD.level(Seed.of(548), 3)));
        assertFalse(new Played(Game.start(file))
                .keys()
                .shows("From a file")
                .screen()
                .contains("548"));
    }

    @Test
    void onlyMovesSpendTurns() {
        new Played(holding(Maps.game("@....!+"), "rat"))
                .on(new FakeDisplay()
                        .keys(
                                "up", "z", "?", "z", "x", "right", "esc", "c", "t", "esc", "i", "esc", "m", "esc", "u",
                                "n", "esc", "esc", "e")
                        .add(new Input.Paste("llll"), new Input.Resize(100, 30))
                        .keys("l"))
                .recorded("east");
    }

    @Test
    void harmfulMovesAreMarkedWithoutColour() {
        Played played = new Played(Maps.game("..... .@.R. ....."));
        played.capabilities = Capabilities.FULL.withColours(ColourDepth.NONE).withUnicode(false);
        played.keys().shows("@  .! r", "-1 HP  if E", "r rat 1");
        assertTrue(played.screen().chars().allMatch(c -> c < 128));
    }

    @Test
    void anAimedAttackMarksItsTiles() {
        new Played(Maps.game("..... .@..A .....")).keys(".").shows("@! ×! ×  a*", "aiming");
    }

    @Test
    void whatIsOutOfSightChangesNothingOnScreen() {
        String[] keys = {".", "x", "tab", "right", "right", "right", "esc", "c", "tab", "esc", ">"};
        List<Canvas> one = new Played(holding(Maps.game("@.#R.! ..#.^+"), "rat"))
                .keys(keys)
                .display
                .frames();
        List<Canvas> other = new Played(holding(Maps.game("@.#+:. ..#!oA"), "rat"))
                .keys(keys)
                .display
                .frames();
        assertEquals(one.toString(), other.toString());
    }

    @Test
    void aHeldKeyStopsShortOfHarmButASecondPressGoesOn() {
        Game game = Maps.game("@.......R");
        new Played(game)
                .on(new FakeDisplay().hold("right", 20))
                .recorded("east", "east", "east")
                .shows("That would hurt");
        Played insisted =
                new Played(game).on(new FakeDisplay().hold("right", 20).keys("right"));
        assertEquals(4, insisted.openRun.run().game().health());
    }

    @Test
    void theFirstRepeatOfAHoldIsKnownByTheNext() {
        long millis = 1_000_000;
        FakeDisplay hold = new FakeDisplay()
                .add(
                        new Input.Key("right", 0),
                        new Input.Key("right", 400 * millis),
                        new Input.Key("right", 433 * millis));
        new Played(Maps.game("@...R")).on(hold.typeAhead()).recorded("east");
    }

    @Test
    void keysTypedAheadAreAllPlayed() {
        new Played(Maps.game("@..!..+"))
                .on(new FakeDisplay().keys("g").hold("left", 3).typeAhead())
                .recorded("east", "east", "east", "west", "west", "west");
    }

    @Test
    void anAimedBoonShowsItsEffectAndTakesADirection() {
        Game game = holding(Maps.game("@R:.."), "", Boons.named("shove"));
        new Played(game).keys("v").shows("Shove which way?", "East:");
        new Played(game).keys("v", "right").recorded("shove east").shows("falls into the chasm", "shove 1");
    }

    @Test
    void aBoonIsChosenOnlyByEnter() {
        Game game = Maps.game("@!+", "@.!+");
        new Played(game)
                .keys("6", "6", "6", "2", "2", "d")
                .recorded("east", "east")
                .shows("Floor 1 cleared");
        new Played(game).keys("6", "6", "2", "enter").shows("Floor 2/2");
    }

    @Test
    void aClickWalksAndARightClickLooks() {
        Game game = Maps.game("@...^!+");
        Canvas first = new Played(game).keys().display.lastFrame();
        new Played(game)
                .on(new FakeDisplay().add(new Input.Click(first.cursorX() + 7, first.cursorY(), Input.Button.LEFT)))
                .recorded("east", "east");
        new Played(game)
                .on(new FakeDisplay().add(new Input.Click(first.cursorX() + 12, first.cursorY(), Input.Button.RIGHT)))
                .recorded()
                .shows("Spikes: 1 damage");
    }

    @Test
    void lookingGivesAMonstersNumbersAndRule() {
        new Played(Maps.game("@......o")).keys("x").shows("Ogre, asleep: health 3/3, damage 2.");
    }

    @Test
    void theLogMergesRepeatsAndScrolls() {
        new Played(Maps.game("@.!+")).keys("up", "up", "up").shows("A wall is in the way. (x3)");
        FakeDisplay script = new FakeDisplay();
        for (int i = 0; i < 20; i++) {
            script.keys("up", "u");
        }
        new Played(Maps.game("@.!+")).on(script.keys("m", "home")).shows("│ Find the key, then reach the door.");
    }

    @Test
    void aHintIsShownOnceAndNotAtAllIfTurnedOff() {
        Game game = Maps.game("..... @...R");
        Played first = new Played(game).keys(".", ".");
        assertEquals(1, first.screen().split("would hurt", -1).length - 1, first.screen());
        assertFalse(first.host.firstTime("danger"));
        Played off = new Played(game);
        off.host.settings = Settings.of(Map.of("hints", "off"));
        assertFalse(off.keys(".", ".").screen().contains("would hurt"));
    }

    @Test
    void anEffectIsOneExtraFrameUnlessTurnedOff() {
        Game game = Maps.game("@R...");
        Played off = new Played(game);
        off.host.settings = Settings.of(Map.of("effects", "off"));
        Played on = new Played(game).keys("right");
        assertEquals(
                off.keys("right").display.frames().size() + 1,
                on.display.frames().size());
        assertEquals(off.screen(), on.screen());
    }

    @Test
    void helpShowsTheRealBindings() {
        Played played = new Played(Maps.game("@!+"));
        played.host.keymap = Keymap.of(Map.of("cast", List.of("z"), "help", List.of("f2")));
        played.keys("f2").shows("z  (Tab: a plain word)", "f2 help", "grass blocks sight");
    }

    @Test
    void aSmallWindowSaysSoTakesNoMovesAndRecovers() {
        Game game = Maps.game("@..!+");
        new Played(game).on(new FakeDisplay(30, 8).keys("right")).recorded().shows("too small", "64x20");
        new Played(game).on(new FakeDisplay(10, 2)).shows("64x20");
        new Played(game)
                .on(new FakeDisplay(30, 8).add(new Input.Resize(64, 20)).keys("right"))
                .recorded("east")
                .shows("Turn 1");
    }

    @Test
    void aLargeFloorScrollsToKeepThePlayerInSight() {
        Canvas frame = new Played(Maps.game("@" + ".".repeat(90) + "!+"))
                .keys("L")
                .display
                .lastFrame();
        assertEquals('@', frame.charAt(frame.cursorX(), frame.cursorY()));
        assertTrue(frame.toString().contains("O╖"), frame.toString());
    }

    @Test
    void aFailingDiskIsReportedAtOnce() {
        Played played = new Played(Maps.game("@..!+"));
        played.openRun.trouble = "the disk is full";
        played.keys().shows("NOT SAVED: the disk is full");
    }

    @Test
    void theEndingGivesTheCauseTheLastTurnsAndTheWayOut() {
        Game game = Maps.game("+!@R");
        new Played(game)
                .keys(".", ".", ".", ".", ".", "right")
                .shows(
                        "Slain by a rat on floor 1",
                        "5 wait. The rat hits you for 1.",
                        "Score 0",
                        "Play it again: keyward",
                        "Watch the way out");
        new Played(game).keys(".", ".", ".", ".", ".", "enter").shows("Replay", "the end", "You have won");
    }

    @Test
    void practiceHasUndoAndHintsEvenAfterDeath() {
        Mode practice = Mode.PRACTICE;
        Game game = Maps.game("+!@R");
        new Played(practice, game).keys(".", "u", "n").shows("Hint: west.", "HP 5/5", "Practice");
        new Played(practice, game).keys(".", ".", ".", ".", ".", "2", "enter").shows("Undone.", "HP 1/5");
    }

    @Test
    void theMenuStartsASeedAndClosesTheRunItLeaves() {
        Played played = new Played(Maps.game("@!+"))
                .on(new FakeDisplay()
                        .keys("esc", "2", "enter")
                        .type("q1")
                        .add(new Input.Paste("\033[2JX\n"))
                        .keys("enter"));
        assertTrue(played.openRun.closed);
        assertEquals(Seed.parse("q1 [2jx"), played.last.run().game().dungeon().seed());
    }

    @Test
    void theMenuReportsAFileThatWillNotLoadAndChangesSettings() {
        new Played(Maps.game("@!+")).keys("esc", "6", "enter", "enter").shows("ends early");
        Played played =
                new Played(Maps.game("@!+")).keys("esc", "8", "enter", "enter").shows("[light]");
        assertEquals("light", played.host.settings.get(Settings.Setting.THEME));
    }

    @Test
    void aWinShowsEachFloorAndOffersAHarderRun() {
        Game game = Maps.game("@!+");
        new Played(game).keys("right", "right").shows("You escaped 1 floor in 2 turns.", "Score 900");
        new Played(game).keys("right", "right", "2", "enter", "2", "enter").shows("HP 3/3", "Harsh");
    }

    @Test
    void aGhostShowsOnlyOnGroundThatHasBeenSeen() {
        Game game = Maps.game("@...........!+");
        Played near = new Played(game);
        near.openRun.ghost = ReplayScreenTest.recording(game, "EEEEEEEEEE");
        near.keys(".", ".").shows("@  ·  &", "Ghost: floor 1");
        Played far = new Played(game);
        far.openRun.ghost = near.openRun.ghost;
        assertFalse(far.on(new FakeDisplay().type("..........")).screen().contains("&"));
    }

    @Property(tries = 12, seed = "7")
    void noKeysCanCrashTheGameOrPlayATurnWithoutRecordingIt(@ForAll long seed) {
        Rng rng = new Rng(seed);
        List<String> keys = new ArrayList<>(List.of(
                "enter",
                "enter",
                "tab",
                "g",
                "g",
                "g",
                "o",
                "backspace",
                "pageup",
                "v",
                "e",
                "t",
                "f",
                "r",
                "b",
                "1",
                "3",
                "y"));
        Keymap keymap = Keymap.of(Map.of());
        Arrays.stream(Control.values())
                .filter(control -> control != Control.QUIT)
                .forEach(control -> keys.add(keymap.first(control)));
        FakeDisplay script = new FakeDisplay();
        for (int i = 0; i < 600; i++) {
            if (rng.chance(3)) {
                script.add(
                        new Input.Resize(rng.between(60, 130), rng.between(19, 50)),
                        new Input.Click(rng.below(80), rng.below(24), Input.Button.LEFT));
            }
            script.keys(keys.get(rng.below(keys.size())));
        }
        Game start = holding(
                Game.start(Dungeon.generated(Seed.of(seed), Generator.STANDARD)),
                "ratoes",
                Boons.ALL.toArray(Boon[]::new));
        Played played = new Played(Mode.PRACTICE, start).on(script);
        Run again = new Run(played.openRun.run().mode(), start);
        played.openRun.recorded.forEach(turn -> again.play(turn.command()));
        assertEquals(GameJson.hash(played.openRun.run().game()), GameJson.hash(again.game()));
    }

    @Test
    void theHelpOnWordsSaysWhatTheRankChanges() {
        Level level = new Level(Maps.floor("@!+"), null, 1, null, Proof.NONE, 0);
        new Played(Game.start(Dungeon.of(null, Difficulty.STANDARD.atRank(1), null, List.of(level))))
                .keys("?", "c")
                .shows("At rank 1: A J, Q, X or Z");
    }
}
