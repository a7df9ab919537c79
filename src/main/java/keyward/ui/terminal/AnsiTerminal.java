package keyward.ui.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Lanterna draws on, a row at a time. It gathers a frame's cells into runs, and gives them as one text. */
final class AnsiTerminal extends ANSITerminal {
    private final AnsiWriter writer = new AnsiWriter();
    private final List<Run> runs = new ArrayList<>();
    private final TerminalSize size;
    private final boolean coloursAreLong;
    private @Nullable Run open;
    private Canvas canvas = new Canvas(0, 0);
    private TextColor foreground = TextColor.ANSI.DEFAULT;
    private TextColor background = TextColor.ANSI.DEFAULT;
    private int flags;
    private int x;
    private int y;
    private boolean cleared;

    AnsiTerminal(int width, ColourDepth depth) {
        super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), StandardCharsets.UTF_8);
        size = new TerminalSize(width, 1);
        coloursAreLong = depth == ColourDepth.TRUECOLOR || depth == ColourDepth.ANSI256;
    }

    static int flag(SGR modifier) {
        if (modifier == SGR.BOLD) {
            return Style.BOLD;
        }
        if (modifier == SGR.UNDERLINE) {
            return Style.UNDERLINE;
        }
        return modifier == SGR.REVERSE ? Style.REVERSE : 0;
    }

    void selectRow(int row, Canvas frame) {
        y = row;
        canvas = frame;
        open = null;
    }

    /** The text for all that was drawn since the last call. It leaves the cursor on a cell, or hidden at -1. */
    String frame(int cursorX, int cursorY) {
        if (cleared) {
            writer.clear();
        }
        if (coloursAreLong) {
            // Moving the cursor takes fewer bytes than naming a colour again.
            runs.sort(null);
        }
        for (Run run : runs) {
            writer.write(run, size.getColumns());
        }
        if (cursorX >= 0) {
            writer.moveTo(cursorX, cursorY);
        }
        writer.showCursor(cursorX >= 0);
        runs.clear();
        cleared = false;
        return writer.drain();
    }

    @Override
    public void putString(String cell) {
        char c = cell.charAt(0);
        int column = x;
        x += Canvas.columns(c);
        bridge(column);
        // A wide character takes more columns than chars, so it ends its run.
        if (open == null || open.x + open.text.length() != column || !open.accepts(c, foreground, background, flags)) {

            open = new Run(column, y, background);
            runs.add(open);
        }
        open.add(c, foreground, flags);
    }

    /** Writing up to three unchanged characters again is no longer than stepping over them, and keeps words whole. */
    private void bridge(int column) {
        Run run = open;
        int from = run == null ? column : run.x + run.text.length();
        if (run == null || column - from > 3 || column <= from) {
            return;
        }
        Style style = canvas.styleAt(column, y);
        for (int at = from; at < column; at++) {
            char c = canvas.charAt(at, y);
            Style there = canvas.styleAt(at, y);
            boolean alike = Run.isBlank(c, there.flags())
                    ? there.background() == style.background() && Run.isBlank(c, flags)
                    : there.equals(style);
            if (c > '~'
                    || !alike
                    || !run.accepts(canvas.charAt(column, y), foreground, background, flags)
                    || !run.accepts(c, foreground, background, flags)) {
                return;
            }
        }
        for (int at = from; at < column; at++) {
            run.add(canvas.charAt(at, y), foreground, flags);
        }
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return size;
    }

    @Override
    public void enterPrivateMode() {
        // Every row's screen asks for this. It belongs to FullScreen, and a recording must not have it.
    }

    @Override
    public void clearScreen() {
        cleared = true;
    }

    @Override
    public void setCursorPosition(int column, int row) {
        x = column;
    }

    @Override
    public void setCursorVisible(boolean visible) {
        // The end of the frame settles the cursor.
    }

    @Override
    public void setForegroundColor(TextColor colour) {
        foreground = colour;
    }

    @Override
    public void setBackgroundColor(TextColor colour) {
        background = colour;
    }

    @Override
    public void enableSGR(SGR modifier) {
        flags |= flag(modifier);
    }

    @Override
    public void disableSGR(SGR modifier) {
        flags &= ~flag(modifier);
    }

    @Override
    public void resetColorAndSGR() {
        foreground = TextColor.ANSI.DEFAULT;
        background = TextColor.ANSI.DEFAULT;
        flags = 0;
    }
}
