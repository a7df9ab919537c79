package keyward.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jspecify.annotations.Nullable;

/**
 * The real display on an 80x24 pseudo-terminal that nobody sees. Whenever the game waits, the next key of a script is
 * typed into it, and after the last, Ctrl-C. Unix only.
 */
public final class ScriptedDisplay implements Display {
    private static final String CTRL_C = "\003";
    private static final long PATIENCE_MILLIS = 30_000;

    private final OutputStream keyboard;
    private final Display display;
    private final Iterator<String> keys;

    /** Each of the keys is what a terminal would send for one press or click. */
    public ScriptedDisplay(TerminalDisplay.Options options, List<String> keys) {
        this.keys = keys.iterator();
        // A second passes between keys, so that none is taken for the repeat of a held one.
        AtomicLong clock = new AtomicLong();
        try {
            JniNativePty pty = (JniNativePty) new JniTerminalProvider().open(null, Size.of(80, 24));
            keyboard = pty.getMasterOutput();
            Thread watcher = new Thread(() -> discardFrames(pty), "unseen-screen");
            watcher.setDaemon(true);
            watcher.start();
            display = TerminalDisplay.open(
                    new PosixTty(pty),
                    new TerminalDisplay.Options(
                            options.capabilities(),
                            options.mouse(),
                            () -> clock.addAndGet(TimeUnit.SECONDS.toNanos(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        type(WidthProbe.NARROW_ANSWER);
    }

    private static void discardFrames(JniNativePty pty) {
        try {
            pty.getMasterInput().transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // This is how a pseudo-terminal ends.
        }
    }

    private void type(String text) {
        try {
            keyboard.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Input take() {
        type(keys.hasNext() ? keys.next() : CTRL_C);
        Input input = display.poll(PATIENCE_MILLIS);
        if (input == null) {
            throw new IllegalStateException("a key that was typed never arrived");
        }
        return input;
    }

    /** Animations do not wait. */
    @Override
    public @Nullable Input poll(long millis) {
        return display.poll(Math.min(millis, 1));
    }

    @Override
    public Canvas canvas() {
        return display.canvas();
    }

    @Override
    public void show() {
        display.show();
    }

    @Override
    public void wake() {
        display.wake();
    }

    @Override
    public void close() {
        display.close();
    }
}
