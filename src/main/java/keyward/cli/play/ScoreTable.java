package keyward.cli.play;

import java.util.Comparator;
import java.util.List;
import keyward.run.Status;
import keyward.storage.Printable;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.RunSummary;

/** The score table: ranked runs by score, then the unranked ones with the reason. */
final class ScoreTable {
    private static final int WIDTH = 74;
    private static final int SEED_WIDTH = 16;

    private ScoreTable() {}

    static List<String> lines(List<Score> scores, int most) {
        List<Score> best = scores.stream()
                .filter(score -> score.summary().status() != Status.PLAYING)
                .sorted(Comparator.comparing((Score score) -> !score.ranked())
                        .thenComparingInt(score -> -score.summary().score())
                        .thenComparingInt(score -> score.summary().turn()))
                .limit(most)
                .toList();
        if (best.isEmpty()) {
            return List.of("No run has been finished yet.");
        }
        Table table = new Table("#", "score", "end", "floor", "turns", "seed", "date", "notes");
        int rank = 0;
        for (Score score : best) {
            RunSummary run = score.summary();
            table.add(
                    score.ranked() ? Integer.valueOf(++rank) : "-",
                    run.score(),
                    run.status().id(),
                    run.depth(),
                    run.turn(),
                    run.seed() == null ? "-" : Printable.cut(run.seed().text(), SEED_WIDTH),
                    score.date(),
                    score.terms());
        }
        return table.lines().stream().map(line -> Printable.cut(line, WIDTH)).toList();
    }
}
