package keyward.storage.disk;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.format.GameJson;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void name() {
        file = folder.resolve("run.json");
    }

    private Save begun(int turns) throws BadFileException {
        Save save = Save.chosen(file, Samples.begin(Samples.MOAT));
        save.begin();
        Samples.pace(save, turns);
        return save;
    }

    private static int turn(Path save) throws BadFileException {
        return OpenedFile.readRun(save).current().turn();
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(each -> each.getFileName().toString()).sorted().toList();
        }
    }

    /** Copies what a crash at this moment would leave. */
    private Path crashed(Save save) throws IOException {
        Path copy = Files.copy(file, folder.resolve("crashed.json"));
        Files.copy(Journal.beside(file), Journal.beside(copy));
        save.close();
        return copy;
    }

    @Test
    void eachTurnCanBeReadAtOnceAndCostsOnlyItsOwnLine() throws Exception {
        Save save = begun(0);
        byte[] whole = Files.readAllBytes(file);
        for (int turn = 1; turn <= 30; turn++) {
            long before = Files.size(Journal.beside(file));
            Samples.pace(save, 1);
            assertEquals(
                    GameJson.hash(save.history().current()),
                    GameJson.hash(OpenedFile.readRun(file).current()));
            assertTrue(Files.size(Journal.beside(file)) - before < 600);
        }
        assertArrayEquals(whole, Files.readAllBytes(file));
        save.close();
        assertEquals(List.of("run.json"), names());
        assertEquals(30, turn(file));
    }

    @Test
    void aJournalTornAtAnyByteGivesItsWholeTurns() throws Exception {
        Path copy = crashed(begun(3));
        byte[] journal = Files.readAllBytes(Journal.beside(copy));
        int breaks = 0;
        for (int length = 0; length < journal.length; length++) {
            Files.write(Journal.beside(copy), Arrays.copyOf(journal, length));
            breaks += journal[length] == '\n' ? 1 : 0;
            assertEquals(Math.max(0, breaks - 1), turn(copy), "cut at " + length);
        }
    }

    @Test
    void playGoesOnAfterATornWriteAndASecondCrash() throws Exception {
        file = crashed(begun(3));
        Files.write(Journal.beside(file), new byte[] {'{', '"', 'c', 0, 0, -1}, APPEND);
        Save save = OpenedFile.read(file).resume();
        Samples.pace(save, 2);
        assertEquals(5, turn(file));
        assertTrue(OpenedFile.run(file).verify().passed());
        save.close();
    }

    @Test
    void aJournalWithZerosAnywhereGivesTheTurnsBeforeThemAndIsKeptAside() throws Exception {
        Path copy = crashed(begun(6));
        byte[] save = Files.readAllBytes(copy);
        byte[] journal = Files.readAllBytes(Journal.beside(copy));
        Path aside = folder.resolve("crashed.json.journal.kept");
        for (int start = 0; start < journal.length; start += 97) {
            byte[] zeroed = journal.clone();
            Arrays.fill(zeroed, start, Math.min(journal.length, start + 200), (byte) 0);
            Files.write(copy, save);
            Files.write(Journal.beside(copy), zeroed);
            long good = Math.max(
                    0, IntStream.range(0, start).filter(i -> journal[i] == '\n').count() - 1);
            OpenedFile opened = OpenedFile.read(copy);
            Save again = opened.resume();
            assertTrue(opened.damage().endsWith("last good turn, " + good + "."), opened.damage());
            Samples.pace(again, 1);
            again.close();
            assertEquals(good + 1, turn(copy));
            assertTrue(again.takeNotices().get(0).contains(aside.getFileName().toString()));
            assertArrayEquals(zeroed, Files.readAllBytes(aside));
            Files.delete(aside);
        }
    }

    @Test
    void theSaveAloneIsUpToDateAtEachNewFloorAndAtTheEnd() throws Exception {
        Save save = Save.chosen(file, Samples.begin(Samples.CALM + Samples.CALM));
        Path alone = folder.resolve("alone.json");
        while (save.history().current().status() == Status.PLAYING) {
            Game game = save.history().current();
            Samples.play(
                    save,
                    game.offer().isEmpty()
                            ? "south"
                            : new Command.Choose(game.offer().get(0)).text());
            save.awaitCheckpoint();
            Game now = save.history().current();
            Game copied = OpenedFile.readRun(Files.copy(file, alone, StandardCopyOption.REPLACE_EXISTING))
                    .current();
            assertEquals(List.of(now.depth(), now.status()), List.of(copied.depth(), copied.status()));
            assertEquals(
                    GameJson.hash(now), GameJson.hash(OpenedFile.readRun(file).current()));
        }
        assertEquals(2, OpenedFile.readRun(alone).current().depth());
        save.close();
    }

    @Test
    void aSaveThatIsReplacedDuringPlayIsKeptAndSoIsTheRun() throws Exception {
        String theirs = Samples.text(Samples.paced(9));
        for (int turnsAfter : List.of(0, 2)) {
            file = folder.resolve("run" + turnsAfter + ".json");
            Save save = begun(3);
            Files.writeString(file, theirs);
            Samples.pace(save, turnsAfter);
            assertEquals(turnsAfter > 0, Files.exists(folder.resolve("run" + turnsAfter + "-kept.json")));
            save.close();
            assertNull(save.trouble());
            assertEquals(theirs, Files.readString(file));
            assertEquals(List.of(9, 3 + turnsAfter), List.of(turn(file), turn(save.file())));
            assertEquals(1, save.takeNotices().size());
        }
        assertEquals(List.of("run0-kept.json", "run0.json", "run2-kept.json", "run2.json"), names());
    }

    @Test
    void aSaveThatIsOnlyTouchedStaysWhereItIs() throws Exception {
        Save save = begun(3);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        Samples.pace(save, 1);
        save.close();
        assertEquals(List.of("run.json"), names());
        assertEquals(4, turn(file));
    }

    @Test
    void aJournalThatIsAheadOfAnOlderSaveIsKeptAside() throws Exception {
        begun(2).close();
        Save save = OpenedFile.read(file).resume();
        save.begin();
        Samples.pace(save, 2);
        Path copy = crashed(save);
        Files.writeString(copy, Samples.text(Samples.paced(1)));
        Save older = OpenedFile.read(copy).resume();
        older.begin();
        older.close();
        assertEquals(
                3,
                Files.readAllLines(folder.resolve("crashed.json.journal.kept")).size());
    }

    @Test
    void aMarkMadeDuringPlayOutlastsACrashAndReachesTheRecording() throws Exception {
        Save save = begun(1);
        Recorder recorder = new Recorder(folder.resolve("live.jsonl"), save.history());
        recorder.catchUp();
        save.history().run().mark(Mark.ASSIST);
        save.keepMarks();
        recorder.catchUp();
        recorder.close();
        for (Path each : List.of(crashed(save), file, folder.resolve("live.jsonl"))) {
            assertEquals(List.of(Mark.ASSIST), OpenedFile.readRun(each).mode().marks());
        }
    }

    @Test
    void aJournalThatWasAlreadyFoldedInIsNotPlayedTwice() throws Exception {
        Path copy = crashed(begun(3));
        Files.copy(Journal.beside(copy), Journal.beside(file));
        assertEquals(3, OpenedFile.readRun(file).length());
    }

    @Test
    void aSaveHasOnePlayerAtATimeUnderAnyName() throws Exception {
        Save save = begun(1);
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        assertTrue(
                assertThrows(BadFileException.class, () -> OpenedFile.read(link).resume())
                        .inUse());
        save.close();
        Save again = OpenedFile.read(link).resume();
        Samples.pace(again, 1);
        again.close();
        assertTrue(Files.isSymbolicLink(link));
        assertEquals(2, turn(file));
    }

    @Test
    void aPrivateSaveStaysPrivate() throws Exception {
        Save save = begun(1);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        save.close();
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void aSaveThatChangedSinceItWasReadIsNotTaken() throws Exception {
        Save save = begun(1);
        OpenedFile stale = OpenedFile.read(file);
        Samples.pace(save, 1);
        save.close();
        assertTrue(assertThrows(BadFileException.class, stale::resume).inUse());
        assertEquals(2, turn(file));
        assertEquals(List.of("run.json"), names());
    }

    @Test
    void aFailureIsReportedUntilSavingWorksAgain() throws Exception {
        Path obstacle = Files.createFile(folder.resolve("saves"));
        file = obstacle.resolve("run.json");
        Save save = begun(2);
        assertNotNull(save.trouble());
        Files.delete(obstacle);
        Samples.pace(save, 1);
        assertNull(save.trouble());
        assertEquals(3, turn(file));
        save.close();
    }

    @Test
    void turnsAreSafeInTheJournalWhenTheSaveCannotBeReplaced() throws Exception {
        Save save = begun(4);
        Files.createDirectories(Disk.hiddenBeside(file, ".new").resolve("in the way"));
        save.close();
        assertNull(save.trouble());
        assertEquals(4, turn(file));
    }

    @Test
    void filesDeletedDuringPlayAreWrittenAgain() throws Exception {
        Save save = begun(2);
        for (String name : names()) {
            Files.delete(folder.resolve(name));
        }
        Samples.pace(save, 1);
        assertEquals(3, turn(file));
        assertTrue(names().contains(".run.json.lock"));
        Files.delete(Journal.beside(file));
        Samples.pace(save, 1);
        assertEquals(4, turn(file));
        save.close();
    }

    @Test
    void aChosenFileMayBeEmptyButMayHoldNothingElse() throws Exception {
        Files.writeString(file, "notes");
        Samples.assertRefused("never overwrites", () -> begun(0));
        Samples.assertRefused("not an ordinary file", () -> Save.chosen(folder, Samples.paced(0)));
        assertFalse(assertThrows(BadFileException.class, () -> begun(0)).inUse());
        Files.writeString(file, "");
        begun(1).close();
        assertEquals(1, turn(file));
    }

    @Test
    void lookingAtASaveDoesNotWriteIt() throws Exception {
        begun(2).close();
        String spaced = " " + Files.readString(file);
        Files.writeString(file, spaced);
        Save save = OpenedFile.read(file).resume();
        save.begin();
        save.close();
        assertEquals(spaced, Files.readString(file));
    }

    @Test
    void aRunThatNeverReachedTheDiskIsNotCalledSaved() throws Exception {
        file = Files.createFile(folder.resolve("saves")).resolve("run.json");
        Save save = begun(1);
        save.close();
        assertEquals("a file is in the way of its folder", save.trouble());
    }

    @Test
    void aRunThatOutgrowsTheLimitLosesOnlyItsOldestTurns() throws Exception {
        int limit = 20_000;
        Save save = new Save(file, Samples.begin(Samples.MOAT), limit);
        for (int turn = 1; turn <= 600; turn++) {
            Samples.pace(save, 1);
            assertTrue(Files.size(file) <= limit && Files.size(Journal.beside(file)) <= limit);
            assertEquals(turn, turn % 20 == 0 ? turn(file) : save.history().total());
        }
        save.close();
        History loaded = OpenedFile.readRun(file);
        assertEquals(GameJson.hash(save.history().current()), GameJson.hash(loaded.current()));
        assertTrue(loaded.header().skipped() > 0 && loaded.length() > 0);
        assertTrue(ReplayCheck.of(loaded).passed());
    }
}
