package keyward.ui.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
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

    /** A Lanterna screen of one size, which starts blank. */
    private final class Surface {
        private final Canvas last;
        private final AnsiTerminal terminal;
        private final TerminalScreen screen;

        Surface(int width, int height) throws IOException {
            last = new Canvas(width, height);
            terminal = new AnsiTerminal(new TerminalSize(width, height), capabilities.colours());
            screen = new TerminalScreen(terminal, cells.of(' ', Style.PLAIN.pack()));
            screen.startScreen();
        }

        String paint(Canvas frame) throws IOException {
            for (int y = 0; y < frame.height(); y++) {
                copyChanges(frame, y);
            }
            screen.setCursorPosition(
                    frame.cursorX() < 0 ? null : new TerminalPosition(frame.cursorX(), frame.cursorY()));
            screen.refresh(RefreshType.DELTA);
            return terminal.frame();
        }

        private void copyChanges(Canvas frame, int y) {
            int width = frame.width();
            for (int x = 0, at = y * width; x < width; x++, at++) {
                if (frame.chars[at] != last.chars[at] || frame.styles[at] != last.styles[at]) {
                    last.chars[at] = frame.chars[at];
                    last.styles[at] = frame.styles[at];
                    // Lanterna pads a wide character itself, and erases one whose padding is drawn on.
                    if (frame.chars[at] != Canvas.TAIL || !capabilities.unicode()) {
                        screen.setCharacter(x, y, cells.of(frame.chars[at], frame.styles[at]));
                    }
                }
            }
        }
    }
}
