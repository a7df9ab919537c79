package keyward.cli.play;

import java.util.ArrayList;
import java.util.List;

/** Rows of text in columns as wide as their widest cell. */
final class Table {
    private final List<Object[]> rows = new ArrayList<>();
    private final int[] widths;

    Table(String... headings) {
        widths = new int[headings.length];
        add((Object[]) headings);
    }

    /** Numbers go to the right of their column, and text to the left. */
    void add(Object... cells) {
        rows.add(cells);
        for (int i = 0; i < cells.length; i++) {
            widths[i] = Math.max(widths[i], cells[i].toString().length());
        }
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Object[] cells : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < cells.length; i++) {
                String padding = " ".repeat(widths[i] - cells[i].toString().length());
                line.append(cells[i] instanceof Number ? padding + cells[i] : cells[i] + padding)
                        .append("  ");
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
