package keyward.ui.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keyward.content.heroes.Heroes;
import keyward.history.PastRun;
import keyward.ui.English;
import keyward.ui.Message;
import keyward.ui.terminal.Canvas;

/** The score table: ranked runs by score, apart for each rules version and rank, and then the unranked ones. */
public final class ScorePage {
    private static final int SEED_WIDTH = 16;

    /** Runs are placed only against those that this finds equal. */
    private static final Comparator<PastRun> ALIKE = Comparator.comparing((PastRun run) -> !run.ranked())
            .thenComparingInt(run -> -run.rules())
            .thenComparingInt(run -> run.ranked() ? -run.rank() : 0);

    public static final Comparator<PastRun> ORDER =
            ALIKE.thenComparingInt(run -> -run.score()).thenComparingInt(PastRun::turns);

    private ScorePage() {}

    public static Page of(List<PastRun> runs) {
        List<Page.Row> rows = new ArrayList<>();
        int place = 0;
        PastRun above = null;
        for (PastRun run : runs.stream().sorted(ORDER).toList()) {
            place = above != null && ALIKE.compare(above, run) == 0 ? place + 1 : 1;
            above = run;
            boolean usual = run.hero().equals(Heroes.DEFAULT.id()) || run.hero().equals(Heroes.NONE.id());
            String notes = Pages.joined(usual ? "" : run.hero(), run.terms(), Pages.oldRules(run.rules()));
            String standing = run.ranked() ? English.ordinal(place) : "Unranked";
            rows.add(Pages.row(
                    () -> standing + ". " + Pages.story(run),
                    run.won() ? Message.Tone.GOOD : Message.Tone.PLAIN,
                    run,
                    run.ranked() ? Integer.valueOf(place) : "-",
                    run.score(),
                    run.won() ? "won" : "dead",
                    run.depth(),
                    run.turns(),
                    run.seed().isEmpty() ? "-" : Canvas.clip(run.seed(), SEED_WIDTH),
                    run.date(),
                    notes));
        }
        return new Page(
                "Scores",
                rows.isEmpty() ? "No run has been finished yet." : "Each rank and rules version has its own places.",
                List.of("#", "score", "end", "floor", "turns", "seed", "date", "notes"),
                rows);
    }
}
