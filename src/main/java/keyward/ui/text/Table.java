package keyward.ui.text;

import java.util.ArrayList;
import java.util.List;
import keyward.ui.terminal.Canvas;

/** Rows of text in columns as wide as their widest cell. */
public final class Table {
    private final List<Object[]> rows = new ArrayList<>();
    private final int[] widths;

    public Table(String... headings) {
        widths = new int[headings.length];
        add((Object[]) headings);
    }

    /** Numbers go to the right of their column, and text to the left. */
    public void add(Object... cells) {
        rows.add(cells);
        for (int i = 0; i < cells.length; i++) {
            widths[i] = Math.max(widths[i], columns(cells[i]));
        }
    }

    /** A name may have characters that are two columns wide. */
    private static int columns(Object cell) {
        return Canvas.widthOf(cell.toString());
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Object[] cells : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < cells.length; i++) {
                String padding = " ".repeat(widths[i] - columns(cells[i]));
                line.append(cells[i] instanceof Number ? padding + cells[i] : cells[i] + padding)
                        .append("  ");
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
