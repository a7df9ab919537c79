package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static keyward.storage.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.Text;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a {@link Recorder} writes and a {@link RecordingFollower} reads. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordingTest {
    private final Path file;

    RecordingTest(@TempDir Path folder) {
        file = folder.resolve("live.jsonl");
    }

    private String recorded(History history) throws Exception {
        Recorder recorder = new Recorder(file, history);
        recorder.catchUp();
        recorder.close();
        return Files.readString(file);
    }

    private static RecordingFollower piped(String text) throws BadFileException {
        return RecordingFollower.of(new ByteArrayInputStream(text.getBytes(UTF_8)), "pipe");
    }

    @Test
    void aFollowerKeepsUpWithAGrowingFileAndChecksEachTurn() throws Exception {
        History played = Samples.paced(1);
        Recorder recorder = new Recorder(file, played);
        recorder.catchUp();
        try (RecordingFollower follower = RecordingFollower.of(file, false)) {
            ReplayCheck audit = ReplayCheck.of(follower.whole());
            assertFalse(follower.blocks() || follower.advance());
            Samples.play(played, "wait");
            recorder.catchUp();
            assertTrue(follower.await());
            recorder.close();
            assertFalse(follower.await());
            assertEquals("Verified: 2 turns, no divergence.", audit.finding());
        }
        assertEquals(2, OpenedFile.readRun(file).length());
    }

    @Test
    void aPatientFollowerWaitsForTheFirstLine() throws Exception {
        String text = recorded(Samples.paced(2));
        for (int sent : List.of(0, 40)) {
            Files.writeString(file, text.substring(0, sent));
            assertThrows(BadFileException.class, () -> RecordingFollower.of(file, false));
            FutureTask<RecordingFollower> waiting = new FutureTask<>(() -> RecordingFollower.of(file, true));
            Thread thread = new Thread(waiting);
            thread.start();
            while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            Files.writeString(file, text.substring(sent), APPEND);
            try (RecordingFollower follower = waiting.get()) {
                assertEquals(2, follower.whole().length());
            }
        }
        Files.writeString(file, Samples.CALM.strip());
        assertRefused("not a run", () -> RecordingFollower.of(file, true));
    }

    @Test
    void followingEndsWithTheGameThoughThePlayerStays() throws Exception {
        History won = Samples.begin(Samples.CALM);
        Samples.play(won, "south");
        Samples.play(won, "south");
        Files.writeString(file, recorded(won).replace("{\"end\":true}", ""));
        try (RecordingFollower follower = RecordingFollower.of(file, false)) {
            assertEquals(List.of(true, true, false), List.of(follower.await(), follower.await(), follower.await()));
        }
    }

    @Test
    void aPipeCutAnywhereGivesItsWholeTurns() throws Exception {
        String text = recorded(Samples.paced(2));
        int header = text.indexOf('\n');
        for (int length = header; length < text.length(); length++) {
            long breaks = text.substring(header + 1, length + 1)
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            assertEquals(
                    Math.min(2, breaks),
                    piped(text.substring(0, length)).whole().length(),
                    "cut at " + length);
        }
    }

    @Test
    void aPipeMayHoldASaveButNothingElse() throws Exception {
        String save = Samples.text(Samples.paced(3));
        for (String text : List.of(save, save.replace("\n", ""), save.replace("\n", "") + "\n")) {
            RecordingFollower follower = piped(text);
            assertTrue(follower.blocks());
            assertEquals(3, follower.whole().length());
        }
        assertRefused("not a saved run", () -> piped(Samples.CALM));
        assertRefused("first line is missing", () -> piped("{\"end\":true}\n"));
        assertRefused(
                "first line is missing",
                () -> piped(Samples.paced(1).linesAfter(0).get(0) + "\n"));
    }

    @Test
    void onlyTheBeginningOfTheSameRunIsRecordedOver() throws Exception {
        recorded(Samples.paced(1));
        String two = recorded(Samples.paced(2));
        assertEquals(two, recorded(Samples.paced(2)));
        History forked = Samples.paced(1);
        Samples.play(forked, "wait");
        for (History other : List.of(Samples.paced(1), forked)) {
            assertRefused("never overwrites", () -> recorded(other));
        }
        for (String text : List.of(two.replace("\"test\"", "\"other\""), Samples.text(Samples.paced(2)), "notes")) {
            Files.writeString(file, text);
            assertRefused("never overwrites", () -> recorded(Samples.paced(2)));
        }
        assertRefused("it is a folder", () -> new Recorder(file.getParent(), forked));
        assertRefused("cannot be written", () -> new Recorder(file.resolveSibling("no/such"), forked));
    }

    @Test
    void aPipeIsRefusedOnceItPassesTheSizeLimit() {
        byte[] tooMuch = new byte[Text.MAX_BYTES + 1];
        assertRefused("64 MB", () -> RecordingFollower.of(new ByteArrayInputStream(tooMuch), "pipe"));
        assertThrows(IOException.class, () -> Text.bytes(new ByteArrayInputStream(tooMuch)));
    }
}
