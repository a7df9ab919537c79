package keyward.ui.terminal;

import com.googlecode.lanterna.screen.Screen.RefreshType;
import com.googlecode.lanterna.screen.TerminalScreen;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns successive frames into ANSI text: Lanterna's screen finds the cells that changed, and they are joined into
 * spans for an {@link AnsiWriter}. It needs no terminal, so it serves recordings as well as the display.
 */
public final class Painter {
    /** Writing this many unchanged characters again is no longer than stepping over them, and keeps words whole. */
    private static final int LONGEST_GAP = 3;

    private static final int CACHE_BITS = 12;

    private record Cached(char c, long style, Cell cell) {}

    /** Making a cell is costly, and a frame has few different ones. See docs/performance.md. */
    private final @Nullable Cached[] cache = new Cached[1 << CACHE_BITS];

    private final Capabilities capabilities;
    private final AnsiWriter writer;
    private @Nullable TerminalScreen screen;

    public Painter(Capabilities capabilities) {
        this.capabilities = capabilities;
        writer = new AnsiWriter(capabilities.colours());
    }

    /**
     * The text that changes the last frame into this one, or "" if they look the same. The first frame, and any of a
     * new size, starts by clearing the screen.
     */
    public String paint(Canvas frame) {
        try {
            TerminalScreen current = screenFor(frame);
            for (int y = 0, at = 0; y < frame.height(); y++) {
                for (int x = 0; x < frame.width(); x++, at++) {
                    current.setCharacter(x, y, cell(frame.chars[at], frame.styles[at]));
                }
            }
            current.refresh(RefreshType.DELTA);
            return writer.frame(takeChanges(current, frame.width()), frame);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TerminalScreen screenFor(Canvas frame) throws IOException {
        if (screen == null
                || screen.getTerminalSize().getColumns() != frame.width()
                || screen.getTerminalSize().getRows() != frame.height()) {
            screen = new TerminalScreen(new ChangedCells(frame.width(), frame.height()), new Cell(' ', Style.PLAIN));
            screen.setCursorPosition(null);
            screen.startScreen();
            writer.clear();
        }
        return screen;
    }

    private Cell cell(char c, long style) {
        // Multiplying by a large odd number mixes every bit of the key into the top ones, which pick the slot.
        int slot = (int) (((style + c) * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - CACHE_BITS));
        Cached cached = cache[slot];
        if (cached == null || cached.c != c || cached.style != style) {
            Style reduced = Palette.reduce(Style.unpack(style), capabilities.colours());
            cached = new Cached(c, style, new Cell(Glyphs.shown(c, capabilities), reduced));
            cache[slot] = cached;
        }
        return cached.cell;
    }

    private static List<Span> takeChanges(TerminalScreen screen, int width) {
        BitSet changed = ((ChangedCells) screen.getTerminal()).cells;
        List<Span> spans = new ArrayList<>();
        Span span = null;
        for (int at = changed.nextSetBit(0); at >= 0; at = changed.nextSetBit(at + 1)) {
            int x = at % width;
            int y = at / width;
            Cell cell = (Cell) screen.getFrontCharacter(x, y);
            // The right half of a wide character is written with its left half.
            if (cell.glyph != Canvas.TAIL && (span == null || span.y != y || !extend(span, x, cell, screen))) {
                span = new Span(x, y, cell);
                spans.add(span);
            }
        }
        changed.clear();
        return spans;
    }

    /** Adds a cell to a span, with any short gap before it, if all of them can share the span's style. */
    private static boolean extend(Span span, int x, Cell cell, TerminalScreen screen) {
        // Terminals differ on where the cursor rests after a wide character, so one ends its span.
        if (x - span.end > LONGEST_GAP || span.endsWide() || !span.accepts(cell)) {
            return false;
        }
        for (int column = span.end; column < x; column++) {
            Cell between = (Cell) screen.getFrontCharacter(column, span.y);
            boolean likeCell = between.isBlank() || between.style.pack() == cell.style.pack();
            if (between.glyph > '~' || !likeCell || !span.accepts(between)) {
                return false;
            }
        }
        while (span.end <= x) {
            span.add((Cell) screen.getFrontCharacter(span.end, span.y));
        }
        return true;
    }
}
