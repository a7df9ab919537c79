package keyward.ui.history;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import keyward.history.PastRun;
import keyward.run.Recording;
import keyward.run.Turn;
import keyward.ui.Message;
import keyward.ui.text.Table;
import org.jspecify.annotations.Nullable;

/**
 * One part of a player's history.
 *
 * @param summary a sentence or two above the table
 */
public record Page(String title, String summary, List<String> headings, List<Row> rows) {
    /**
     * One line of the table.
     *
     * @param sentence the whole row in words, for the ear and for the foot of the screen
     * @param run the run whose replay it opens, if any
     * @param moment picks the turn that the row is about; with none, it is about the whole run
     * @param bar the length of a bar to draw after the cells, or 0
     */
    public record Row(
            List<Object> cells,
            Supplier<String> sentence,
            Message.Tone tone,
            @Nullable PastRun run,
            Predicate<Turn> moment,
            int bar) {
        private static final int LONGEST_BAR = 24;

        /** With a bar for a value, beside others of up to {@code most}. */
        Row measured(int value, int most) {
            return new Row(cells, sentence, tone, run, moment, (int)
                    Math.ceil((double) value * LONGEST_BAR / Math.max(1, most)));
        }

        /** The index of the first turn that the row is about, or -1. */
        public int find(Recording recording) {
            return IntStream.range(0, recording.length())
                    .filter(i -> moment.test(recording.turn(i)))
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** The headings and then the first so many rows, in columns. */
    public List<String> table(int most) {
        Table table = new Table(headings.toArray(String[]::new));
        rows.stream().limit(most).forEach(row -> table.add(row.cells.toArray()));
        return table.lines();
    }
}
