package keyward.cli.play;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyward.storage.disk.Scores;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.RunSummary;
import keyward.storage.json.JsonOut;
import keyward.ui.English;
import keyward.ui.history.Page;
import keyward.ui.history.ScorePage;
import org.jspecify.annotations.Nullable;

/** The score table: ranked runs by score, then the unranked ones with the reason. */
final class ScoreTable {

    static final Comparator<RunSummary> BEST_FIRST =
            Comparator.comparingInt((RunSummary run) -> -run.score()).thenComparingInt(RunSummary::turn);

    private ScoreTable() {}

    private static Stream<Score> finished(Scores.Table scores) {
        return scores.runs().values().stream()
                .filter(Score::ended)
                .map(score -> Map.entry(Scorekeeper.past(score), score))
                .sorted(Map.Entry.comparingByKey(ScorePage.ORDER))
                .map(Map.Entry::getValue);
    }

    static List<String> jsonLines(Scores.Table scores) {
        return finished(scores)
                .map(score -> json(score.summary(), score.terms(), why(score))
                        .put("date", score.date())
                        .put("rules", score.rules())
                        .end()
                        .toString())
                .toList();
    }

    private static @Nullable String why(Score score) {
        return score.ranked() ? null : score.why().isEmpty() ? "its terms were: " + score.terms() : score.why();
    }

    /** The fields that every run has in JSON, in an object that is left open. */
    static JsonOut json(RunSummary run, String terms, @Nullable String whyUnranked) {
        return JsonOut.compact()
                .object(null)
                .put("seed", run.seed() == null ? null : run.seed().text())
                .put("status", run.status().id())
                .put("score", run.score())
                .put("depth", run.depth())
                .put("turn", run.turn())
                .put("hero", run.hero().id())
                .put("ranked", whyUnranked == null)
                .put("terms", terms)
                .optional("why", whyUnranked);
    }

    static List<String> lines(Scores.Table scores) {
        Page page = ScorePage.of(scores.runs().values().stream()
                .filter(Score::ended)
                .map(Scorekeeper::past)
                .toList());
        if (page.rows().isEmpty()) {
            return scores.damaged() > 0 ? List.of() : List.of(page.summary());
        }
        return page.table(Integer.MAX_VALUE);
    }

    /** What to say about lines that could not be read, or null if there are none. */
    static @Nullable String damage(Scores.Table scores) {
        return scores.damaged() == 0
                ? null
                : "The score table has " + English.count(scores.damaged(), "damaged line")
                        + ", so scores may be missing.";
    }
}
