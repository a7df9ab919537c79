package keyward.cli.play;

import java.util.Comparator;
import java.util.List;
import keyward.rules.Rules;
import keyward.storage.Printable;
import keyward.storage.disk.Scores;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.RunSummary;
import keyward.ui.English;
import org.jspecify.annotations.Nullable;

/** The score table: ranked runs by score, then the unranked ones with the reason. */
final class ScoreTable {
    private static final int SEED_WIDTH = 16;

    private ScoreTable() {}

    static List<String> lines(Scores.Table scores, int most) {
        List<Score> best = scores.runs().values().stream()
                .filter(Score::ended)
                .sorted(Comparator.comparing((Score score) -> !score.ranked())
                        .thenComparingInt(score -> -score.summary().score())
                        .thenComparingInt(score -> score.summary().turn()))
                .limit(most)
                .toList();
        if (best.isEmpty()) {
            return scores.damaged() > 0 ? List.of() : List.of("No run has been finished yet.");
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
                    notes(score));
        }
        return table.lines();
    }

    private static String notes(Score score) {
        String rules = score.rules() == Rules.VERSION ? "" : "rules " + score.rules();
        return score.terms() + (score.terms().isEmpty() || rules.isEmpty() ? "" : ", ") + rules;
    }

    /** What to say about lines that could not be read, or null if there are none. */
    static @Nullable String damage(Scores.Table scores) {
        return scores.damaged() == 0
                ? null
                : "The score table has " + English.count(scores.damaged(), "damaged line")
                        + ", so scores may be missing.";
    }
}
