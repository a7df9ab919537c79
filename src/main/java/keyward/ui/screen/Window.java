package keyward.ui.screen;

import java.util.List;
import java.util.function.Predicate;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.Input;
import keyward.ui.terminal.Style;
import org.jspecify.annotations.Nullable;

/** The display as the screens use it: draw, then wait for something that the player did. */
final class Window {
    /** What every wait returns once the game is closing, so that each prompt unwinds as if cancelled. */
    private static final Input.Key CANCEL = new Input.Key("esc", 0);

    /** Draws one frame. */
    interface Picture {
        void paint(Canvas canvas);
    }

    private final Display display;
    private final Repeats repeats = new Repeats();
    private @Nullable Input peeked;
    private boolean closing;

    Window(Display display) {
        this.display = display;
    }

    /** Whether the player has quit or the terminal has gone. */
    boolean closing() {
        return closing;
    }

    void close() {
        closing = true;
    }

    boolean holds(int width, int height) {
        return display.canvas().width() >= width && display.canvas().height() >= height;
    }

    private boolean tooSmall() {
        return !holds(Frame.MIN_WIDTH, Frame.MIN_HEIGHT);
    }

    void show(Picture picture) {
        Canvas canvas = display.canvas();
        if (tooSmall()) {
            canvas.clear();
            String need = Frame.MIN_WIDTH + "x" + Frame.MIN_HEIGHT;
            String words = canvas.height() < 4 || canvas.width() < 12
                    ? "Need " + need
                    : "The window is too small. Keyward needs " + need + ". Ctrl-C saves and quits.";
            List<String> lines = Wrap.lines(words, Math.max(1, canvas.width()));
            for (int y = 0; y < lines.size(); y++) {
                canvas.text(0, y, lines.get(y), Style.PLAIN);
            }
        } else {
            picture.paint(canvas);
        }
        display.show();
    }

    /** The next input if one comes in time. It stays there for the next wait. */
    @Nullable
    Input peek(long millis) {
        if (peeked == null) {
            peeked = closing ? CANCEL : display.poll(millis);
        }
        return peeked;
    }

    /** Shows a picture and waits. */
    Input await(Picture picture) {
        if (!closing) {
            show(picture);
        }
        return next(picture);
    }

    /** Waits under a picture that is already shown. A window too small to play in takes no keys but those that quit. */
    Input next(Picture picture) {
        while (!closing) {
            boolean soon = repeats.afterClick() && peek(Repeats.DOUBLE_MILLIS) != null;
            Input input = peeked != null ? peeked : display.take();
            peeked = null;
            repeats.note(input, soon);
            if (input instanceof Input.Closed
                    || key(input).equals("ctrl-c")
                    || (tooSmall() && key(input).equals("q"))) {
                closing = true;
            } else if (input instanceof Input.Resize) {
                show(picture);
            } else if (!tooSmall()) {
                return input;
            }
        }
        return CANCEL;
    }

    /** Whether the latest input is plainly a repeat of a held key, or the second click of two. It never waits. */
    boolean repeating() {
        return !closing && repeats.repeating();
    }

    /**
     * As {@link #repeating}, for what cannot be taken back. A hold's first repeat looks like a second tap, so this
     * waits a moment to see if another comes right behind it.
     */
    boolean held() {
        return repeating() || repeatFollows();
    }

    /** As {@link #held}, but two quick presses count as two, since that is how people go through menus they know. */
    boolean surelyHeld() {
        return (!closing && repeats.streaming()) || repeatFollows();
    }

    private boolean repeatFollows() {
        return !closing && repeats.sameAgain() && repeats.repeatedBy(peek(Repeats.REPEAT_MILLIS));
    }

    /** Whether the latest input is the second of two quick presses or clicks. */
    boolean doubled() {
        return !closing && repeats.doubled();
    }

    /** Drops the keys and clicks that are already waiting, up to one that {@code kept} accepts or that closes. */
    void dropTypeAhead(Predicate<String> kept) {
        for (Input input = peek(0); input != null && !closing; input = peek(0)) {
            if (input instanceof Input.Closed || key(input).equals("ctrl-c") || kept.test(key(input))) {
                return;
            }
            repeats.note(input, true);
            peeked = null;
        }
    }

    /** The name of the key that an input is, or "". */
    static String key(Input input) {
        return input instanceof Input.Key key ? key.name() : "";
    }
}
