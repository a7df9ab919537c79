package keyward.cli.play;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.history.Career;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.Scores;
import keyward.ui.history.DepthChart;
import keyward.ui.history.Page;
import keyward.ui.history.Topic;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keyward stats}. */
@Command(
        name = "stats",
        description = "Show your history: wins, streaks, killers, words, monsters and feats.",
        footer = {"  keyward stats", "  keyward stats lexicon"})
public final class StatsCommand implements Callable<Integer> {
    private static final int BRIEF_ROWS = 5;
    private static final int WIDTH = 80;

    private final Environment environment;

    @Parameters(
            paramLabel = "PAGE",
            arity = "0..1",
            description = "All of one page: heroes, scores, runs, killers, lexicon, bestiary or feats.")
    private @Nullable Topic topic;

    @Option(names = "--json", description = "Print every page as one line of JSON.")
    private boolean json;

    public StatsCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        Scorekeeper scorekeeper = new Scorekeeper(environment, environment.err()::println);
        Scores.Table table = scorekeeper.table(true);
        Career career = scorekeeper.career(table.runs());
        PrintWriter out = environment.writer();
        (json
                        ? List.of(StatsJson.of(career))
                        : topic == null ? overview(career) : whole(topic.page(career, Integer.MAX_VALUE)))
                .forEach(out::println);
        out.flush();
        String damage = ScoreTable.damage(table);
        if (damage != null) {
            environment.err().println("keyward: " + Printable.of(scorekeeper.file() + ": " + damage));
        }
        return damage != null && career.runs().isEmpty() ? Exit.TROUBLE : Exit.YES;
    }

    private static List<String> whole(Page page) {
        return section(page, Integer.MAX_VALUE);
    }

    private static List<String> section(Page page, int rows) {
        List<String> lines = new ArrayList<>(List.of(page.summary()));
        if (rows > 0 && !page.rows().isEmpty()) {
            List<String> table = page.table(rows);
            lines.add("  " + table.get(0));
            for (int i = 1; i < table.size(); i++) {
                lines.add(("  " + table.get(i) + "  "
                                + "#".repeat(page.rows().get(i - 1).bar()))
                        .stripTrailing());
            }
        }
        return lines;
    }

    private static List<String> overview(Career career) {
        List<String> lines = whole(Topic.HEROES.page(career, 0));
        if (career.runs().isEmpty()) {
            return lines;
        }
        DepthChart chart = DepthChart.of(career, WIDTH);
        lines.addAll(List.of("", chart.caption() + "."));
        lines.addAll(chart.lines('#', '.'));
        for (Topic brief : List.of(Topic.RUNS, Topic.KILLERS, Topic.LEXICON)) {
            lines.add("");
            lines.addAll(section(brief.page(career, BRIEF_ROWS), BRIEF_ROWS));
        }
        lines.addAll(List.of(
                "",
                Topic.BESTIARY.page(career, 0).summary() + " "
                        + Topic.FEATS.page(career, 0).summary(),
                "For a whole page, add heroes, scores, runs, killers, lexicon, bestiary or feats."));
        return lines;
    }
}
