package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import keyward.cli.Cli;
import keyward.storage.config.Config;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.Scores;
import keyward.storage.format.History;
import keyward.ui.Control;
import keyward.ui.Keymap;
import keyward.ui.Settings;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A home folder that 1.0.0 left opens whole, and its runs go on. */
class Format1HomeTest {
    private static final ReleasedHome FIXTURE = new ReleasedHome(1);

    @TempDir
    Path home;

    private TestPlayer player;

    @BeforeEach
    void copyTheHome() throws IOException {
        player = FIXTURE.copyTo(home);
    }

    static Stream<JsonObject> runs() throws IOException {
        return FIXTURE.runs();
    }

    @ParameterizedTest
    @MethodSource("runs")
    void eachRunOpensWithAllItsTurnsAndGoesOnIfUnfinished(JsonObject run) throws Exception {
        Path file = home.resolve(run.get("file").getAsString());
        JsonObject then = run.getAsJsonObject("shown");
        ReleasedHome.assertShownAlike(then, player.show(file));
        int turns = run.get("turns").getAsInt();
        assertEquals(turns, told(file));
        if (then.get("status").getAsString().equals("playing")) {
            History before = OpenedFile.readRun(file);
            Cli.Result played = player.play(before.current().offer().isEmpty() ? "wait" : "1", "--load", file);
            assertEquals("", played.err());
            assertEquals(turns + 1, told(file));
            History after = OpenedFile.readRun(file);
            assertEquals(
                    List.of(before.header().id(), before.mode()),
                    List.of(after.header().id(), after.mode()));
            assertFalse(Files.readString(file).contains("/home/player"));
        }
    }

    private long told(Path file) {
        return player.run("", "replay", file, "--plain")
                .ok()
                .lines()
                .filter(line -> line.matches("Turn \\d+: .*"))
                .count();
    }

    @Test
    void theScoreTableStaysWholeAsItGrows() throws Exception {
        player.play("", "--load", "won").ok();
        player.play("wait,".repeat(2000), "--new").ok();
        Cli.Result result = player.run("", "scores");
        assertEquals("", result.err());
        assertEquals(5, result.ok().lines().count());
        for (String row : List.of(
                "1 +3362 +won +10 +842 +12 ",
                "2 +1390 +dead +7 +436 +61 ",
                "\\d +20 +dead +1 +24 +daily-2027-01-02 ")) {
            assertTrue(result.out().lines().anyMatch(line -> line.matches(row + ".*")), result.out());
        }
        assertEquals(1, new Scores(home).read().runs().get("wgnt-dcpx").rules());
    }

    @Test
    void itsDailyAndItsUnfinishedRunsWereFirstGoes() {
        assertTrue(player.play("", "--daily").ok().contains("(daily retry)"));
        assertTrue(player.play("wait", "--seed", 31).ok().contains("(retry)"));
        assertFalse(player.play("", "--load", "mid-run").ok().contains("retry"));
    }

    @Test
    void itsConfigAndDictionaryAreRead() throws Exception {
        Config config = new Config(home);
        assertEquals(4, config.game().presets().get("sprint").health());
        assertEquals(Control.EXPLORE, config.keys(Keymap::of).control("tab"));
        assertEquals(
                "light", config.settings().read(Settings::of, Assertions::fail).get(Settings.Setting.THEME));
        assertTrue(config.hints().read().contains("warden"));
        assertFalse(
                player.run("", "words", "find", "--dictionary", home.resolve("mine.kwd"), "abcdefghijklmnopqrstuvwxyz")
                        .ok()
                        .isBlank());
    }

    @Test
    void itsScoresAreInTheHistoryMarkedWithTheirRules() {
        JsonObject stats = player.run("", "stats", "--json").jsonLines().get(0);
        assertEquals(
                List.of(3, 1, 0),
                Stream.of("runs", "wins", "bestStreak")
                        .map(field -> stats.get(field).getAsInt())
                        .toList());
        for (String page : List.of("scores", "runs")) {
            assertEquals(
                    3,
                    player.run("", "stats", page)
                            .ok()
                            .lines()
                            .filter(line -> line.endsWith("rules 1"))
                            .count(),
                    page);
        }
        String said = player.play("history scores,replay 1", "--new").ok();
        assertTrue(
                said.contains("rules 1: won after 842 turns, with 3362 points") && said.contains("Floor 10 cleared"),
                said);
    }

    @Test
    void aRunFromASampleThatNoLongerShipsGoesOn() throws Exception {
        Path file = Files.copy(FIXTURE.resolve("from-sample.json"), home.resolve("saves/meadow.json"));
        assertEquals("", player.play("wait", "--load", "meadow").err());
        assertEquals(13, told(file));
    }
}
