package keyward.storage.disk;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import keyward.content.heroes.Heroes;
import keyward.history.RunFacts;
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
                id,
                "2027-01-03",
                true,
                "daily",
                "",
                new RunSummary(Seed.of(1), "2027-01-02", status, 2, 9, points, 0, Heroes.DEFAULT),
                1,
                null,
                false,
                RunFacts.NONE);
    }

    @Test
    void onlyARunsFirstEndingCounts() throws Exception {
        Scores scores = new Scores(home);
        scores.add(score("a", Status.PLAYING, 0));
        scores.add(score("a", Status.DEAD, 10));
        scores.add(score("a", Status.WON, 900));
        assertEquals(
                List.of(score("a", Status.DEAD, 10)),
                List.copyOf(scores.read().runs().values()));
    }

    @Test
    void aTornLineCostsOnlyItself() throws Exception {
        Scores scores = new Scores(home);
        scores.add(score("a", Status.WON, 1));
        Files.writeString(home.resolve("saves/.scores.jsonl"), "\n{\"id\":\"b", APPEND);
        scores.add(score("c", Status.WON, 3));
        assertEquals(List.of("a", "c"), List.copyOf(scores.read().runs().keySet()));
        assertEquals(1, scores.read().damaged());
    }

    @Test
    void linesThatASyncToolKeptUnderAnotherNameCount() throws Exception {
        Scores scores = new Scores(home);
        scores.add(score("a", Status.WON, 1));
        scores.add(score("b", Status.PLAYING, 2));
        Files.move(scores.file(), home.resolve("saves/.scores.sync-conflict-1.jsonl"));
        scores.add(score("b", Status.PLAYING, 3));
        assertEquals(
                Map.of("a", score("a", Status.WON, 1), "b", score("b", Status.PLAYING, 3)),
                scores.read().runs());
    }
}
