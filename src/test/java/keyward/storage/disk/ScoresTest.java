package keyward.storage.disk;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.random.Seed;
import keyward.run.Status;
import keyward.storage.format.RunSummary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresTest {
    @TempDir
    Path home;

    private static Scores.Score score(String id, Status status, int points) {
        return new Scores.Score(
                id, "2027-01-03", true, "daily", new RunSummary(Seed.of(1), "2027-01-02", status, 2, 9, points));
    }

    @Test
    void onlyARunsFirstEndingCounts() throws Exception {
        Scores scores = new Scores(home);
        scores.add(score("a", Status.PLAYING, 0));
        scores.add(score("a", Status.DEAD, 10));
        scores.add(score("a", Status.WON, 900));
        assertEquals(List.of(score("a", Status.DEAD, 10)), scores.all());
    }

    @Test
    void aTornLineCostsOnlyItself() throws Exception {
        Scores scores = new Scores(home);
        scores.add(score("a", Status.WON, 1));
        Files.writeString(home.resolve("saves/.scores.jsonl"), "\n{\"id\":\"b", APPEND);
        scores.add(score("c", Status.WON, 3));
        assertEquals(
                List.of("a", "c"), scores.all().stream().map(Scores.Score::id).toList());
    }

    @Test
    void aDailyIsAttemptedOnceItHasBegun() throws Exception {
        Scores scores = new Scores(home);
        assertFalse(scores.attempted("2027-01-02"));
        scores.add(score("a", Status.PLAYING, 0));
        assertTrue(scores.attempted("2027-01-02"));
        assertFalse(scores.attempted("2027-01-03"));
    }
}
