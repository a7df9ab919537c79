package keyward.cli.play;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.rules.Rules;
import keyward.storage.Printable;
import keyward.storage.disk.Scores;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.RunSummary;
import keyward.storage.json.JsonOut;
import keyward.ui.English;
import keyward.ui.text.Table;
import org.jspecify.annotations.Nullable;

/** The score table: ranked runs by score, then the unranked ones with the reason. */
final class ScoreTable {
    private static final int SEED_WIDTH = 16;

    static final Comparator<RunSummary> BEST_FIRST =
            Comparator.comparingInt((RunSummary run) -> -run.score()).thenComparingInt(RunSummary::turn);

    private ScoreTable() {}

    private static Stream<Score> finished(Scores.Table scores) {
        return scores.runs().values().stream()
                .filter(Score::ended)
                .sorted(Comparator.comparing((Score score) -> !score.ranked())
                        .thenComparing(Score::summary, BEST_FIRST));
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

    static List<String> lines(Scores.Table scores, int most) {
        List<Score> best = finished(scores).limit(most).toList();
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
        HeroClass hero = score.summary().hero();
        String unusual = hero.equals(Heroes.DEFAULT) || hero.equals(Heroes.NONE) ? "" : hero.id();
        return Stream.of(unusual, score.terms(), rules)
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** What to say about lines that could not be read, or null if there are none. */
    static @Nullable String damage(Scores.Table scores) {
        return scores.damaged() == 0
                ? null
                : "The score table has " + English.count(scores.damaged(), "damaged line")
                        + ", so scores may be missing.";
    }
}
