package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import keyward.cli.Cli;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.SaveFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Finished runs as stats and plain mode tell them, through crashes and damage. */
class HistoryTest {
    private static final String WIN = "cast great,east,east";
    private static final String DIE = "wait,".repeat(10);

    private final TestPlayer player;
    private final Path room;
    private final Path table;

    HistoryTest(@TempDir Path home) throws IOException {
        player = new TestPlayer(home);
        room = player.write("room.json", "{\"map\": [\"@!+\", \"r..\"], \"rack\": \"geat\", \"awake\": true}");
        table = home.resolve("saves/.scores.jsonl");
    }

    private void play(String... runs) {
        for (String commands : runs) {
            player.play(commands, "--load", room).ok();
        }
    }

    private JsonObject stats() {
        Cli.Result result = player.run("", "stats", "--json");
        assertEquals(1, result.ok().lines().count());
        return result.jsonLines().get(0);
    }

    @Test
    void statsCountFinishedRunsOnly() {
        assertEquals(0, stats().get("runs").getAsInt());
        play(WIN, DIE, DIE, "wait");
        player.play(WIN, "--load", room, "--practice").ok();
        player.play(WIN, "--load", room, "--no-save").ok();
        JsonObject stats = stats();
        Map.of(
                        "runs",
                        "3",
                        "wins",
                        "1",
                        "killers",
                        "{rat: 2}",
                        "words",
                        "{great: {points: 25, runs: 1}}",
                        "bestiary",
                        "{rat: 1}",
                        "depths",
                        "[1, 1, 1]")
                .forEach((field, value) -> assertEquals(JsonParser.parseString(value), stats.get(field), field));
        assertTrue(player.run("", "stats").ok().startsWith("3 runs, 1 won."));
        assertTrue(player.run("", "stats", "LEXICON").ok().contains("GREAT"));
        player.run("", "stats", "words").refused("the pages of history are heroes, ");
    }

    /** A kill can come between the last turn's write and the table's, or in the middle of that. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, 0.5, 0.99})
    void anEndingWhoseLineWasCutShortComesBackWholeFromItsSave(double kept) throws IOException {
        play(DIE, WIN);
        JsonObject whole = stats();
        String text = Files.readString(table).stripTrailing();
        int last = text.lastIndexOf('\n');
        Files.writeString(table, text.substring(0, last + (int) (kept * (text.length() - last))));
        assertEquals(whole, stats());
        play(DIE);
        assertEquals(3, stats().get("runs").getAsInt());
    }

    @Test
    void aDamagedLineIsReportedAndCostsNoOtherRun() throws Exception {
        play(WIN, DIE);
        for (FolderItem save : new SaveFolder(player.home()).items()) {
            Files.delete(save.file());
        }
        Files.writeString(table, Files.readString(table).replace("great 25", "great x"));
        Cli.Result result = player.run("", "stats");
        assertTrue(
                result.ok().startsWith("1 run, 0 won.") && result.err().contains("1 damaged line"), result.toString());
    }

    @Test
    void aRowIsReplayedEvenAfterItsSaveIsRenamedAndSaysSoIfItIsGone() throws Exception {
        play(WIN);
        player.run(
                        "",
                        "saves",
                        "rename",
                        new SaveFolder(player.home()).items().get(0).name(),
                        "mine")
                .ok();
        String said = player.play("replay 1,history lexicon,replay 1,replay 2", "--load", room)
                .ok();
        assertTrue(
                said.contains("Hear a page of history first") && said.contains("1: Great: 25 points on 2027-01-02."),
                said);
        assertTrue(said.contains("Turn 1: cast great. GREAT slays a rat"), said);
        player.run("", "saves", "delete", "mine").ok();
        assertTrue(player.play("history runs,replay 1", "--load", room).ok().contains("save is gone"));
    }

    @Test
    void plainModeGoesOnAfterAnEndingAndEachRunCounts() {
        String said =
                player.play(DIE + "restart," + WIN + ",history", "--load", room).ok();
        assertTrue(said.contains("Your best word was GREAT on floor 1") && said.contains("2 runs, 1 won."), said);
        assertTrue(said.contains("New to your history: 1 word."), said);
    }

    @Test
    void aBareLaunchPassesOverTheTutorialAndPuzzles() throws IOException {
        player.play("wait", "--seed", "mine").ok();
        player.play("wait", "--load", "tutorial").ok();
        player.play("wait", "--load", "tutorial", "--practice").ok();
        Path puzzle = player.write("p.json", "{\"puzzle\": true, \"map\": [\"@.!+\"]}");
        player.play("east", "--load", puzzle).ok();
        player.run("wait", "puzzles", "1", "--plain").ok();
        assertTrue(player.play("").ok().startsWith("Keyward, seed mine"));
    }
}
