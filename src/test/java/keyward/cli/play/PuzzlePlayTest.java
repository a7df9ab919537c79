package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.cli.Main;
import keyward.cli.common.Environment;
import keyward.generation.Notes;
import keyward.puzzle.PuzzleGenerator;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.SaveFolder;
import keyward.ui.Host;
import keyward.ui.PuzzleText;
import keyward.ui.Settings;
import keyward.ui.plain.RunSeries;
import keyward.ui.terminal.FakeDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Puzzles as a player and an author meet them, through the real commands. */
class PuzzlePlayTest {
    private static final String DRAWN = "{'title':'Say it','hint':'In order.','puzzle':true,'map':['@ear!+']}";

    private final Path home;
    private final TestPlayer player;

    PuzzlePlayTest(@TempDir Path home) {
        this.home = home;
        player = new TestPlayer(home);
    }

    private Path draw(String json) throws IOException {
        return player.write("drawn.json", json.replace('\'', '"'));
    }

    private String puzzles(String commands, Object... arguments) {
        return player.run(
                        commands.replace(',', '\n'),
                        Stream.concat(Stream.of("puzzles"), Stream.of(arguments))
                                .toArray())
                .ok();
    }

    private static Notes campaign(int number) throws BadFileException {
        return OpenedFile.read(SaveFolder.sample(PuzzleBook.CAMPAIGN))
                .claims()
                .get(number - 1)
                .notes();
    }

    private static String solution(int number) throws BadFileException {
        return String.join(",", campaign(number).solution());
    }

    private JsonElement best(int number) {
        return player.run("", "puzzles", "--json").jsonLines().get(number - 1).get("best");
    }

    private static void says(String out, String... texts) {
        for (String text : texts) {
            assertTrue(out.contains(text), () -> "no \"" + text + "\" in\n" + out);
        }
    }

    @Test
    void aHitFailsAndUndoAndRestartAreFree() throws IOException {
        says(
                player.play("e,e,e,e,undo,restart,hint,cast ear,e,e,e,e,e", "--load", draw(DRAWN.replace("ear", "rat")))
                        .ok(),
                "Say it.",
                "In order.",
                "One hit fails a puzzle.",
                "Undone.",
                "Back to the start.",
                "Hint: cast RAT.");
        String out = player.play("wait,restart,cast ear,e,e,e,e,e", "--load", draw(DRAWN))
                .ok();
        says(out, "Solved in 6 turns, the shortest there is!");
        assertFalse(out.contains("points"), out);
    }

    @Test
    void theBestResultIsKeptAndAWorseOneDoesNotReplaceIt() throws IOException {
        Path file = draw(DRAWN);
        says(player.play("cast ear,wait,e,e,e,e,e", "--load", file).ok(), "Solved in 7 turns. It can be done in 6.");
        says(player.play("cast ear,e,e,e,e,e", "--load", file).ok(), "Your best is 7.");
        player.play("cast ear,wait,wait,e,e,e,e,e", "--load", file).ok();
        says(player.play("", "--load", file).ok(), "Your best is 6.");
    }

    @Test
    void theCampaignGoesOnFromOnePuzzleToTheNextAndKeepsOnlyResults() throws BadFileException {
        assertTrue(best(1).isJsonNull());
        says(
                puzzles(solution(1) + ",next," + solution(2), "next", "--plain"),
                "Puzzle 1/",
                "Puzzle 2/",
                campaign(2).hint().substring(0, 12));
        assertEquals(campaign(2).shortest(), best(2).getAsInt());
        says(puzzles(""), "2 of ", "2 in the fewest turns");
        says(puzzles("", "next", "--plain"), "Puzzle 3/");
        assertEquals(List.of(), new SaveFolder(home).items());
        assertEquals("", player.run("", "scores", "--json").ok());
    }

    @Test
    void anUnfinishedPuzzleGoesOnWhenChosenButNeverStandsInForARun() throws BadFileException {
        says(puzzles(campaign(1).solution().get(0), 1, "--plain"), "Continue with: keyward puzzles 1");
        says(puzzles("", 1, "--plain"), "Welcome back.");
        assertFalse(player.play("").ok().contains("Puzzle"));
    }

    @Test
    void noSaveKeepsNoResult() throws BadFileException {
        says(puzzles(solution(1), 1, "--plain", "--no-save"), "the shortest there is");
        assertTrue(best(1).isJsonNull());
    }

    @Test
    void aDamagedLineOfResultsLosesNoOther() throws Exception {
        puzzles(solution(1), 1, "--plain");
        Files.writeString(home.resolve("puzzles.jsonl"), "\n{\"id\":", StandardOpenOption.APPEND);
        puzzles(solution(2), 2, "--plain");
        says(puzzles(""), "2 of ");
    }

    @Test
    void aPuzzleThatIsNotThereIsRefused() {
        player.run("", "puzzles", 999, "--plain").refused("the campaign has puzzles 1 to");
        player.run("", "puzzles", "drawn.json").refused("keyward --load FILE");
        player.run("", "puzzles", 1, "--daily").refused("give only one");
        player.run("", "puzzles", "--daily", "2027-01-03").refused("has not begun");
    }

    @Test
    void theDailyIsTheSameOnAnyDayAndItsLineOwnsUpToAHint() {
        Notes daily = new PuzzleGenerator()
                .daily(Seed.parse("daily-puzzle-2027-01-02"))
                .notes();
        String commands = String.join(",", daily.solution());
        String line = "Keyward puzzle 2027-01-02: " + daily.shortest() + "/" + daily.shortest() + " turns *";
        String today = puzzles(commands, "--plain", "--daily");
        says(today, line, "keyward puzzles --daily 2027-01-02");
        assertFalse(today.contains("with help"), today);
        TestPlayer later = new TestPlayer(home.resolve("friend"), "2027-03-01T00:00:00Z");
        says(
                later.run(("hint," + commands).replace(',', '\n'), "puzzles", "--daily", "2027-01-02", "--plain")
                        .ok(),
                line + " (with help)");
    }

    @Test
    void aFileThatChangesIsReloadedAndABadOneLeavesThePuzzleStanding() throws Exception {
        Path file = draw(DRAWN);
        Environment environment = player.environment("", new ByteArrayOutputStream(), new ByteArrayOutputStream());
        Home parts = new Home(environment, false);
        RunOpener runs = new RunOpener(parts, null);
        RunSeries series = new RunSeries(
                new LocalHost(parts, runs, Settings.DEFAULT),
                runs.load(file, false, null),
                seed -> {
                    throw new Host.Unavailable("no new run is asked for");
                },
                () -> rule -> false);
        series.greet();
        series.hear("cast ear");

        draw(DRAWN.replace("@ear", "@e?ar"));
        says(series.hear("east").lines().toString(), "does not load", "at 3,1");
        assertEquals(2, series.openRun().run().game().turn());

        draw(DRAWN.replace("@ear", "@"));
        says(series.hear("east").lines().toString(), PuzzleText.RELOADED, "takes 2 turns");
        assertEquals(1, series.openRun().run().game().turn());
        series.openRun().close();
        assertEquals(1, new SaveFolder(home).items().size());
    }

    @Test
    void aSavesPositionBecomesAPuzzleThatStartsThere() throws IOException {
        Path save = home.resolve("fight.json");
        Path made = home.resolve("made.json");
        player.play("east", "--load", draw("{'map':['@..a.!+'],'rack':'et','awake':true}"), "--save", save)
                .ok();
        player.run("", "show", save, "--puzzle", "-o", made).ok();
        says(player.run("", "solve", made, "--shortest").ok(), "Shortest: 6 turns", "It needs a word.");
        player.run("", "show", save, "--dungeon", "-o", save).refused("holds a saved run");
        player.run("", "show", save, "-o", made).refused("add --dungeon");
    }

    private String screenAfter(FakeDisplay display, String... arguments) {
        Environment plain = player.environment("", new ByteArrayOutputStream(), new ByteArrayOutputStream());
        assertEquals(
                0,
                Main.run(
                        new Environment(
                                plain.variables(),
                                plain.clock(),
                                plain.in(),
                                plain.out(),
                                plain.err(),
                                options -> display),
                        arguments));
        return display.frames().stream().map(Object::toString).collect(Collectors.joining("\n"));
    }

    @Test
    void theScreenShowsTheNotesTheResultAndTheList() throws Exception {
        FakeDisplay display =
                new FakeDisplay().keys("l", "R", "c").type("ear").keys("enter", "l", "l", "l", "l", "l", "p");
        says(
                screenAfter(display, "puzzles", "1"),
                "Puzzle 1/",
                "Every monster is a letter",
                "c cast",
                "Back to the start.",
                "Solved in 6 turns",
                "Daily puzzle",
                "perfect in 6",
                campaign(2).title());
    }
}
