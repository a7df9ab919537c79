package keyward.ui.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import keyward.history.Career;
import keyward.history.PastRun;
import org.jspecify.annotations.Nullable;

/**
 * How deep the latest runs went, as a bar for each, oldest first. A line of text is two floors high.
 *
 * @param step the columns for each bar, of which the last is a gap if there are several
 */
public record DepthChart(List<PastRun> runs, int step) {
    /** The columns before the first bar. */
    public static final int MARGIN = 4;

    private static final int FLOORS = 10;
    private static final int WIDEST_STEP = 3;

    /** The chart of as many runs as fit in a width. */
    public static DepthChart of(Career career, int width) {
        List<PastRun> all = career.runs();
        int room = width - MARGIN;
        List<PastRun> latest = all.subList(Math.max(0, all.size() - room), all.size());
        return new DepthChart(latest, Math.min(WIDEST_STEP, room / Math.max(1, latest.size())));
    }

    /** The bars, under a line that stars each win. */
    public List<String> lines(char full, char half) {
        List<String> lines = new ArrayList<>(List.of(line("won", run -> run.won() ? '*' : ' ')));
        for (int top = FLOORS; top > 0; top -= 2) {
            int floor = top;
            lines.add(line(
                    String.valueOf(floor), run -> run.depth() >= floor ? full : run.depth() == floor - 1 ? half : ' '));
        }
        return lines;
    }

    /** The run whose bar is in a column, or null in the margin. */
    public @Nullable PastRun runAt(int column) {
        return column < MARGIN ? null : runs.get((column - MARGIN) / step);
    }

    private String line(String label, Function<PastRun, Character> cell) {
        StringBuilder line = new StringBuilder(" ".repeat(MARGIN - 1 - label.length()) + label + " ");
        runs.forEach(run -> line.append(cell.apply(run).toString().repeat(Math.max(1, step - 1)))
                .append(step > 1 ? " " : ""));
        return line.toString().stripTrailing();
    }

    public String caption() {
        return runs.size() == 1
                ? "Floor reached in your one run"
                : "Floor reached in your last " + runs.size() + " runs, oldest first";
    }

    /** The chart for the ear. */
    public String sentence() {
        return caption() + ": "
                + runs.stream()
                        .map(run -> run.won() ? "won" : String.valueOf(run.depth()))
                        .collect(Collectors.joining(", "))
                + ".";
    }
}
