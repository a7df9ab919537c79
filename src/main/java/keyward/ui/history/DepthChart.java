package keyward.ui.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import keyward.history.Career;
import keyward.history.PastRun;
import keyward.ui.English;

/** How deep the latest runs went, as a bar for each, oldest first. A line of text is two floors high. */
public record DepthChart(List<PastRun> runs) {
    /** The columns before the first bar. */
    public static final int MARGIN = 4;

    private static final int FLOORS = 10;

    /** The chart of as many runs as fit in a width. */
    public static DepthChart of(Career career, int width) {
        List<PastRun> all = career.runs();
        return new DepthChart(all.subList(Math.max(0, all.size() - (width - MARGIN)), all.size()));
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

    private String line(String label, Function<PastRun, Character> cell) {
        StringBuilder line = new StringBuilder(" ".repeat(MARGIN - 1 - label.length()) + label + " ");
        runs.forEach(run -> line.append(cell.apply(run)));
        return line.toString().stripTrailing();
    }

    public String caption() {
        return "Floor reached in your last " + English.count(runs.size(), "run") + ", oldest first";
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
