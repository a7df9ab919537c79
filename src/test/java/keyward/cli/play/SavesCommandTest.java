package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import keyward.cli.Cli;
import keyward.grid.Move;
import keyward.run.Command;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which saves are kept and resumed, and labelling, renaming and deleting them. */
class SavesCommandTest {
    @TempDir
    Path home;

    private TestPlayer player;
    private Path calm;

    @BeforeEach
    void makeHome() throws IOException {
        player = new TestPlayer(home);
        calm = player.write("calm.json", Samples.CALM);
    }

    private Path save(String name, String commands) {
        Path file = home.resolve("saves/" + name + ".json");
        player.play(commands, "--load", calm, "--save", file).ok();
        return file;
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("saves"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.matches("\\.owner|\\.scores.jsonl"))
                    .sorted()
                    .toList();
        }
    }

    private int turn(String name) {
        return player.show(name).get("turn").getAsInt();
    }

    private SavedRun open(Path file) throws BadFileException {
        Home parts = new Home(player.environment("", new ByteArrayOutputStream(), new ByteArrayOutputStream()), false);
        SavedRun run = new RunOpener(parts, null).load(file, false, null);
        run.begin();
        return run;
    }

    /** Leaves a save as a killed game does, with one more move in its journal. */
    private void killedAfter(Path file, Move move) throws Exception {
        SavedRun run = open(file);
        byte[] save = Files.readAllBytes(file);
        Path journal = Path.of(file + ".journal");
        run.record((Turn) run.run().play(new Command.Go(move)));
        byte[] turns = Files.readAllBytes(journal);
        run.close();
        Files.write(file, save);
        Files.write(journal, turns);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--new", "--daily", "--seed=7", "--load=tutorial"})
    void aRunLeftAtItsStartLeavesNoSaveAndUsesUpNothing(String option) throws Exception {
        assertTrue(player.play("look", option).ok().endsWith("no save was kept.\n"));
        assertEquals(List.of(), files());
        assertFalse(player.play("wait", option).ok().contains("retry"));
        assertEquals(1, files().size());
    }

    @Test
    void aSaveThatWasAskedForIsKeptFromTheStart() throws Exception {
        save("asked", "");
        player.play("", "--load", "asked").ok();
        assertEquals(List.of("asked.json"), files());
    }

    @Test
    void noOptionsNeverResumesASampleInPlaceOfARun() throws Exception {
        assertTrue(player.play("").ok().contains("New here?"));
        player.play("wait", "--load", "tutorial", "--practice").ok();
        String fresh = player.play("").ok();
        assertTrue(fresh.endsWith("no save was kept.\n") && !fresh.contains("New here?"), fresh);
        Files.setLastModifiedTime(save("real", "east"), FileTime.fromMillis(0));
        player.play("wait", "--load", "two-by-two").ok();
        assertTrue(player.play("").ok().endsWith("--load real\n"));
    }

    @Test
    void aLabelShowsInTheListOutlastsPlayAndKeepsTheOrder() throws Exception {
        Path file = Files.setLastModifiedTime(save("run", "east"), FileTime.fromMillis(86_400_000));
        player.run("", "saves", "label", "run", "Nearly", "had \033[2Jit").ok();
        assertTrue(player.run("", "saves").ok().contains("1970-01-02  \"Nearly had ?[2Jit\", from a file, calm.json"));
        player.play("wait", "--load", file).ok();
        assertTrue(player.run("", "saves").ok().contains("Nearly"));
        player.run("", "saves", "label", "run", "x".repeat(41)).refused("at most 40");
        player.run("", "saves", "label", "run").ok();
        assertFalse(player.run("", "saves").ok().contains("Nearly"));
        player.run("", "replay", "run", "--verify").ok();
    }

    @Test
    void theJournalIsRenamedAndDeletedWithItsSave() throws Exception {
        killedAfter(save("run", "east"), Move.WAIT);
        player.write("saves/run.json.journal.kept", "x");
        player.run("", "saves", "rename", "run", "Best one.json").ok();
        assertEquals(List.of("Best one.json", "Best one.json.journal", "Best one.json.journal.kept"), files());
        assertEquals(2, turn("Best one"));
        player.run("", "saves", "delete", "Best one", "--yes").ok();
        assertEquals(List.of(), files());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../out", "a/b", "a\\b", ".hidden", "", "a\033b", "NUL", "other"})
    void aNewNameChoosesNoPathAndOverwritesNothing(String name) throws Exception {
        save("run", "east");
        save("other", "");
        player.run("", "saves", "rename", "run", name).refused("name");
        assertEquals(List.of("other.json", "run.json"), files());
        assertEquals(List.of(1, 0), List.of(turn("run"), turn("other")));
    }

    @Test
    void aRenamedDailyIsStillTheRankedAttempt() throws Exception {
        player.play("wait", "--daily").ok();
        player.run("", "saves", "rename", files().get(0), "today").ok();
        player.play("wait", "--daily").ok();
        assertEquals(2, turn("today"));
        assertTrue(player.show("today").get("ranked").getAsBoolean());
    }

    @Test
    void onlyAFinishedRunIsDeletedWithoutAYesAndItsScoreStays() throws Exception {
        save("won", "south,south");
        save("going", "east");
        player.write("saves/room.json", Samples.CALM);
        player.run("", "saves", "delete", "won", "typo").refused("nothing in saves/");
        player.run("", "saves", "delete", calm).refused("nothing in saves/");
        player.run("", "saves", "delete", "tutorial").refused("sample");
        Cli.Result asked = player.run("n\n", "saves", "delete", "won", "going", "room");
        assertEquals(1, asked.status());
        assertTrue(asked.err().contains("going is an unfinished run"), asked.err());
        assertEquals(List.of("going.json", "room.json"), files());
        player.run("Y\n", "saves", "delete", "going").ok();
        assertEquals(List.of("room.json"), files());
        assertTrue(player.run("", "scores").ok().contains("won"));
    }

    @Test
    void anEndingThatTheTableMissedIsScoredBeforeItsSaveGoes() throws Exception {
        save("won", "south,south");
        Path scores = home.resolve("saves/.scores.jsonl");
        List<String> lines = Files.readAllLines(scores);
        Files.write(scores, lines.subList(0, lines.size() - 1));
        player.run("", "saves", "delete", "won").ok();
        assertTrue(player.run("", "scores").ok().contains("won"));
    }

    @Test
    void aRunInPlayIsLeftAlone() throws Exception {
        SavedRun run = open(save("run", "east"));
        player.run("", "saves", "delete", "run", "--yes").refused("being played");
        player.run("", "saves", "rename", "run", "x").refused("being played");
        player.run("", "saves", "label", "run", "x").refused("being played");
        run.label("From inside");
        assertTrue(player.run("", "saves").ok().contains("From inside"));
        run.close();
    }
}
