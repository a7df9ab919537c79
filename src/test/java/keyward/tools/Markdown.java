package keyward.tools;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Prints the tables of docs/balance.md. */
final class Markdown {
    private Markdown() {}

    static void header(String title, List<String> columns) {
        System.out.println();
        row(title, columns, column -> column);
        System.out.println("|---|" + "--:|".repeat(columns.size()));
    }

    static <T> void row(String title, List<T> columns, Function<T, Object> cell) {
        System.out.println(columns.stream()
                .map(column -> String.valueOf(cell.apply(column)))
                .collect(Collectors.joining(" | ", "| " + title + " | ", " |")));
    }

    static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.1f", value);
    }

    static <T> double share(List<T> all, Predicate<T> wanted) {
        return 100.0 * all.stream().filter(wanted).count() / all.size();
    }

    static <T> String percent(List<T> all, Predicate<T> wanted) {
        return all.isEmpty() ? "-" : decimal(share(all, wanted)) + "%";
    }
}
