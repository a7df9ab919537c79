package keyward.ui.terminal;

import com.googlecode.lanterna.screen.Screen.RefreshType;
import com.googlecode.lanterna.screen.TerminalScreen;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Turns successive frames into ANSI text. It needs no terminal, so it serves recordings as well as the display. */
public final class Painter {
    private final Capabilities capabilities;
    private final Cells cells;
    private @Nullable Surface surface;

    public Painter(Capabilities capabilities) {
        this.capabilities = capabilities;
        cells = new Cells(capabilities);
    }

    /**
     * The text that changes the last frame into this one, or "" if they look the same. The first frame, and any of a
     * new size, starts by clearing the screen.
     */
    public String paint(Canvas frame) {
        try {
            if (surface == null || surface.last.width() != frame.width() || surface.last.height() != frame.height()) {
                surface = new Surface(frame.width(), frame.height());
            }
            return surface.paint(frame);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes the next frame a whole one, for when something else has drawn on the terminal. */
    void forget() {
        surface = null;
    }

    /** A blank start, and a Lanterna screen for each row, because a refresh reads all of its screen. */
    private final class Surface {
        private final Canvas last;
        private final AnsiTerminal terminal;
        private final TerminalScreen[] rows;

        Surface(int width, int height) throws IOException {
            last = new Canvas(width, height);
            terminal = new AnsiTerminal(width, capabilities.colours());
            rows = new TerminalScreen[height];
            for (int y = 0; y < height; y++) {
                rows[y] = new TerminalScreen(terminal, cells.of(' ', Style.PLAIN.pack()));
                rows[y].setCursorPosition(null);
                rows[y].startScreen();
            }
        }

        String paint(Canvas frame) throws IOException {
            for (int y = 0; y < rows.length; y++) {
                if (copyChanges(frame, y)) {
                    terminal.selectRow(y, frame);
                    rows[y].refresh(RefreshType.DELTA);
                }
            }
            return terminal.frame(frame.cursorX(), frame.cursorY());
        }

        private boolean copyChanges(Canvas frame, int y) {
            boolean changed = false;
            int width = frame.width();
            for (int x = 0, at = y * width; x < width; x++, at++) {
                if (frame.chars[at] != last.chars[at] || frame.styles[at] != last.styles[at]) {
                    changed = true;
                    last.chars[at] = frame.chars[at];
                    last.styles[at] = frame.styles[at];
                    // Lanterna pads a wide character itself, and erases one whose padding is drawn on.
                    if (frame.chars[at] != Canvas.TAIL || !capabilities.unicode()) {
                        rows[y].setCharacter(x, 0, cells.of(frame.chars[at], frame.styles[at]));
                    }
                }
            }
            return changed;
        }
    }
}
