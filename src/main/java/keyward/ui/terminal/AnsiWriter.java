package keyward.ui.terminal;

import java.util.List;

/** Writes escape sequences, and remembers the terminal's cursor and style so that it writes only what differs. */
final class AnsiWriter {
    private static final String CSI = "\033[";
    /** Down a row in the same column. A line feed would also return to the margin. */
    private static final String INDEX = "\033D";

    private static final int UNKNOWN = -1;
    private static final int[] FLAGS = {Style.BOLD, Style.UNDERLINE, Style.REVERSE};
    private static final String[] ON = {"1;", "4;", "7;"};
    private static final String[] OFF = {"22;", "24;", "27;"};

    private final StringBuilder out = new StringBuilder();
    private final ColourDepth depth;
    private int x = UNKNOWN;
    private int y;
    private Style style = Style.PLAIN;
    private boolean cursorVisible;

    AnsiWriter(ColourDepth depth) {
        this.depth = depth;
    }

    /** Starts the next frame by blanking the screen and hiding the cursor, whatever state the terminal was in. */
    void clear() {
        out.append(CSI + "?25l" + CSI + "m" + CSI + "2J");
        x = UNKNOWN;
        style = Style.PLAIN;
        cursorVisible = false;
    }

    /** The text that draws the spans and leaves the cursor as the canvas has it. */
    String frame(List<Span> spans, Canvas canvas) {
        if (depth == ColourDepth.TRUECOLOR || depth == ColourDepth.ANSI256) {
            // These colours take more bytes to name than a move does, so all the spans of one colour go together.
            spans.sort(null);
        }
        for (Span span : spans) {
            moveTo(span.x, span.y);
            Style wanted = span.sample.style;
            boolean blank = span.sample.isBlank();
            setStyle(blank ? new Style(style.foreground(), wanted.background(), style.flags() & Style.BOLD) : wanted);
            out.append(span.text);
            // Terminals differ on where the cursor rests after the last column, and after a wide character.
            x = span.end >= canvas.width() || span.endsWide() ? UNKNOWN : span.end;
        }
        boolean visible = canvas.cursorX() >= 0;
        if (visible) {
            moveTo(canvas.cursorX(), canvas.cursorY());
        }
        if (visible != cursorVisible) {
            out.append(visible ? CSI + "?25h" : CSI + "?25l");
            cursorVisible = visible;
        }
        String text = out.toString();
        out.setLength(0);
        return text;
    }

    /** Takes the shorter of a move from where the cursor is and one from the corner. */
    private void moveTo(int column, int row) {
        String absolute = column == 0 ? counted(row + 1, 'H') : CSI + (row + 1) + ";" + (column + 1) + "H";
        String relative = x == UNKNOWN ? absolute : down(row - y) + right(column - x);
        out.append(relative.length() < absolute.length() ? relative : absolute);
        x = column;
        y = row;
    }

    private static String down(int rows) {
        return rows == 0 ? "" : rows == 1 ? INDEX : counted(Math.abs(rows), rows > 0 ? 'B' : 'A');
    }

    private static String right(int columns) {
        if (columns > 0) {
            return counted(columns, 'C');
        }
        return columns >= -3 ? "\b".repeat(-columns) : counted(-columns, 'D');
    }

    /** A sequence whose count is 1 if left out. */
    private static String counted(int count, char command) {
        return count == 1 ? CSI + command : CSI + count + command;
    }

    private void setStyle(Style wanted) {
        if (wanted.pack() == style.pack()) {
            return;
        }
        out.append(CSI);
        // With no parameters, the sequence resets everything.
        if (wanted.pack() != Style.PLAIN.pack()) {
            for (int i = 0; i < FLAGS.length; i++) {
                if (wanted.has(FLAGS[i]) != style.has(FLAGS[i])) {
                    out.append(wanted.has(FLAGS[i]) ? ON[i] : OFF[i]);
                }
            }
            if (wanted.foreground() != style.foreground()) {
                out.append(Palette.parameters(Palette.FOREGROUND, wanted.foreground(), depth))
                        .append(';');
            }
            if (wanted.background() != style.background()) {
                out.append(Palette.parameters(Palette.BACKGROUND, wanted.background(), depth))
                        .append(';');
            }
            out.setLength(out.length() - 1);
        }
        out.append('m');
        style = wanted;
    }
}
