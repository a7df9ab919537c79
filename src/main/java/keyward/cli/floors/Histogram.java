package keyward.cli.floors;

import java.util.Arrays;
import java.util.Locale;
import keyward.solver.Bot;

/** How many floors of each grade a search saw, and how many of them matched. Grade 0 is a floor with no proof. */
final class Histogram {
    private static final int BAR_WIDTH = 40;

    private final long[] seen = new long[Bot.TOP_GRADE + 1];
    private final long[] matched = new long[Bot.TOP_GRADE + 1];

    void add(int grade, boolean matches) {
        seen[grade]++;
        matched[grade] += matches ? 1 : 0;
    }

    /** The bars are of floors seen, with {@code #} for the part that matched. */
    String text() {
        long most = Math.max(1, Arrays.stream(seen).max().orElse(0));
        StringBuilder text = new StringBuilder("grade        floors    matched\n");
        for (int grade = seen[0] == 0 ? 1 : 0; grade < seen.length; grade++) {
            int filled = width(matched[grade], most);
            String bar = "#".repeat(filled) + "-".repeat(width(seen[grade], most) - filled);
            String row = String.format(
                    Locale.ROOT,
                    "%-8s %10d %10d  %s",
                    grade == 0 ? "unproved" : grade,
                    seen[grade],
                    matched[grade],
                    bar);
            text.append(row.stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private static int width(long count, long most) {
        return (int) Math.ceil((double) BAR_WIDTH * count / most);
    }
}
