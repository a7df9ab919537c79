package keyward.cli.play;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keyward.cli.Cli;
import keyward.storage.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplayCommandTest {
    private static final String VERIFIED =
            "Verified: 4 turns, no divergence.\nUnranked (from a file): its floors come from a dungeon file.\n";

    @TempDir
    Path home;

    private TestPlayer player;
    private Path moat;
    private Path save;
    private Path live;

    @BeforeEach
    void playFourTurnsWithABreak() throws Exception {
        player = new TestPlayer(home);
        moat = player.write("moat.json", Samples.MOAT);
        save = home.resolve("run.json");
        live = home.resolve("live.jsonl");
        player.play("east,west", "--load", moat, "--save", save, "--record", live)
                .ok();
        player.play("west,wait", "--load", save, "--record", live).ok();
    }

    @Test
    void aSaveAndItsRecordingVerifyFromAFileOrAPipe() throws Exception {
        for (Path file : List.of(save, live)) {
            assertEquals(VERIFIED, player.run("", "replay", file, "--verify").ok());
            assertEquals(
                    VERIFIED,
                    player.run(Files.readString(file), "replay", "-", "--verify")
                            .ok());
            assertTrue(
                    player.run("", "replay", file, "--follow", "--plain").ok().endsWith(VERIFIED));
            assertTrue(player.run("", "replay", file, "--plain").ok().contains("Turn 4: wait."));
        }
        assertEquals(player.show(save), player.show(live));
    }

    @Test
    void aDivergenceIsANegativeAnswerAtItsTurn() throws Exception {
        String altered = Files.readString(live).replaceFirst("\"west\"", "\"east\"");
        for (String option : List.of("--verify", "--follow")) {
            Cli.Result result = player.run(altered, "replay", "-", option, "--plain");
            assertEquals(1, result.status());
            assertTrue(result.out().contains("Diverges at turn 2 "), result.out());
            assertFalse(result.out().contains("Turn 3"));
        }
    }

    @Test
    void otherRulesAreNoPass() throws Exception {
        Cli.Result result = player.run(
                Files.readString(save).replaceAll("\"rules\":\\d+", "\"rules\":0"), "replay", "-", "--verify");
        assertEquals(1, result.status());
        assertTrue(result.out().contains("rules version 0"), result.out());
    }

    @Test
    void whatIsNotAWholeRecordingIsRefused() throws Exception {
        String text = Files.readString(live);
        player.run(text.substring(text.indexOf('\n') + 1), "replay", "-", "--follow")
                .refused("tail -n +1 -f");
        player.run("", "replay", "-", "--verify").refused("it is empty");
        player.run("", "replay", moat, "--verify").refused("not a run");
        player.run("", "replay", moat, "--follow").refused("not a run");
        player.play("", "--load", live).refused("it is a recording");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRecordingThatFailsIsReportedAndTheSaveGoesOn() {
        Cli.Result result = player.play("east", "--load", save, "--record", "/dev/full");
        assertTrue(
                result.ok().contains("Saved in") && result.err().contains("the recording stopped early"), result.err());
        assertEquals(5, player.show(save).get("turn").getAsInt());
    }

    @Test
    void aCastHasAHeaderAndAFrameForEachTurn() throws Exception {
        Path cast = home.resolve("run.cast");
        player.run("", "replay", save, "--cast", cast).ok();
        player.run("", "replay", save, "--cast", cast).ok();
        List<String> lines = Files.readAllLines(cast);
        assertEquals(
                2,
                JsonParser.parseString(lines.get(0))
                        .getAsJsonObject()
                        .get("version")
                        .getAsInt());
        assertEquals(6, lines.size());
        JsonArray second = JsonParser.parseString(lines.get(2)).getAsJsonArray();
        assertEquals(
                List.of(0.25, "o"),
                List.of(second.get(0).getAsDouble(), second.get(1).getAsString()));
        assertTrue(second.get(2).getAsString().contains("\033["));
    }

    @Test
    void aGhostChangesNothingAndNeedsTheSameDungeon() throws Exception {
        Path raced = home.resolve("raced.json");
        player.play("east,west,west,wait", "--ghost", live, "--save", raced).ok();
        assertEquals(player.show(save), player.show(raced));
        assertTrue(player.play("wait,".repeat(6), "--load", raced, "--ghost", save)
                .ok()
                .contains("Ghost: floor 1"));
        player.play("", "--seed", 1, "--ghost", save).refused("different dungeon");
    }

    @Test
    void aLiveGhostGainsOnlyWholeTurns() throws Exception {
        List<String> lines = Files.readAllLines(live);
        Files.writeString(live, lines.get(0) + "\n" + lines.get(1).substring(0, 9));
        List<String> warnings = new ArrayList<>();
        GhostSource rival = new GhostSource(live, warnings::add);
        assertEquals(0, rival.history().length());
        Files.writeString(live, lines.get(1).substring(9) + "\n", APPEND);
        assertEquals(1, rival.history().length());
        Files.writeString(live, "{}\n", APPEND);
        assertEquals(1, rival.history().length());
        assertEquals(1, warnings.size());
        rival.close();
    }

    @Test
    void botRunsWithPromptsResizesAndReloadsVerify(@TempDir Path bots) throws Exception {
        assertTrue(ReplayTrials.play(bots, 6) > 6);
        assertTrue(ReplayTrials.verify(bots).startsWith("6 runs verified"));
    }

    @Test
    void aPipeNeedsNoLastLineBreak() throws Exception {
        String turns = Files.readString(live).replace("\n{\"end\":true}\n", "");
        assertEquals(VERIFIED, player.run(turns, "replay", "-", "--verify").ok());
        assertTrue(player.run(turns, "replay", "-", "--follow", "--plain").ok().contains("Turn 4: wait."));
        assertTrue(player.run(turns.substring(0, turns.length() - 1), "replay", "-", "--verify")
                .ok()
                .contains("3 turns"));
    }

    @Test
    void aSampleDungeonIsNoRunToRaceOrFollow() {
        player.play("", "--ghost", "tutorial").refused("not a run");
        player.run("", "replay", "tutorial", "--follow").refused("not a run");
    }

    @Test
    void anOlderCopyOfARunDoesNotOverwriteItsRecording() throws Exception {
        Path copy = Files.copy(save, home.resolve("copy.json"));
        player.play("east", "--load", save, "--record", live).ok();
        String recorded = Files.readString(live);
        player.play("", "--load", copy, "--record", live).refused("never overwrites");
        player.play("", "--load", save, "--record", save + ".journal").refused("kept for saves");
        assertEquals(recorded, Files.readString(live));
    }
}
