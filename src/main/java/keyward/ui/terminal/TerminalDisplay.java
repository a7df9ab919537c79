package keyward.ui.terminal;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/**
 * The real terminal. Ctrl-C and Ctrl-S arrive as keys. Ctrl-Z suspends the program, and {@code fg} brings an {@link
 * Input.Resize}. A process opens it once: closing it also closes standard input, if the keys came from there.
 */
public final class TerminalDisplay implements Display {
    /**
     * How to open the terminal.
     *
     * @param clock nanoseconds, for {@link Input.Key#nanos}; it is read on another thread
     * @param pipedInput whether standard input may carry data, in which case it is left alone and keys come from the
     *     controlling terminal
     */
    public record Options(Capabilities capabilities, boolean mouse, LongSupplier clock, boolean pipedInput) {
        public Options(Capabilities capabilities, boolean mouse, LongSupplier clock) {
            this(capabilities, mouse, clock, false);
        }
    }

    private static final int MOST_COLUMNS = 1024;
    private static final int MOST_ROWS = 512;
    /** Killing a stopped job sends TERM and CONT together. This is the time that TERM's handler gets to run. */
    private static final long RESUME_MILLIS = 50;

    private final Tty tty;
    private final FullScreen screen;
    private final Capabilities capabilities;
    private final WidthProbe probe = new WidthProbe();
    private final Inbox inbox = new Inbox();
    private final SignalTraps endings = new SignalTraps();
    private final SignalTraps jobControl = new SignalTraps();
    private Canvas canvas = new Canvas(0, 0);
    private Painter painter;
    private boolean closed;

    private TerminalDisplay(Tty tty, Options options) throws IOException {
        this.tty = tty;
        screen = new FullScreen(tty, options.mouse());
        capabilities = options.capabilities();
        painter = new Painter(capabilities);
    }

    /** Takes over the terminal. Any thread may open it, and then hand it to the one that draws. */
    public static TerminalDisplay open(Options options) throws NoTerminalException {
        try {
            return open(findTty(options), options);
        } catch (IOException e) {
            throw new NoTerminalException("the terminal did not open (" + e.getMessage() + ")");
        }
    }

    static TerminalDisplay open(Tty tty, Options options) throws IOException {
        TerminalDisplay display = new TerminalDisplay(tty, options);
        display.start(options.clock());
        return display;
    }

    private static Tty findTty(Options options) throws NoTerminalException, IOException {
        TerminalProvider provider;
        try {
            provider = new JniTerminalProvider();
        } catch (RuntimeException | LinkageError e) {
            throw new NoTerminalException(
                    "the native terminal library did not load (it needs a temporary folder that can hold programs)");
        }
        boolean keysOnStdin = provider.isSystemStream(SystemStream.Input);
        if (!provider.isSystemStream(SystemStream.Output)) {
            throw new NoTerminalException("standard output is not a terminal");
        }
        if (!keysOnStdin && !options.pipedInput()) {
            throw new NoTerminalException("standard input is not a terminal");
        }
        if (!options.capabilities().fullScreen()) {
            throw new NoTerminalException("TERM is dumb or not set");
        }
        return WindowsConsole.isWindows() ? new WindowsTty() : new PosixTty(provider, keysOnStdin);
    }

    private synchronized void start(LongSupplier clock) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "terminal-restore"));
        Runnable end = this::end;
        endings.trap("HUP", end);
        endings.trap("TERM", end);
        endings.trap("INT", end);
        if (tty.hasJobControl()) {
            jobControl.trap("TSTP", () -> suspend(false));
            jobControl.trap("CONT", this::resume);
        }
        tty.onResize(this::askForRedraw);
        screen.enter();
        if (capabilities.unicode()) {
            tty.write(probe.question());
        }
        fitCanvas();
        Thread reader = new Thread(() -> readKeys(clock), "terminal-keys");
        reader.setDaemon(true);
        reader.start();
        // A blank frame loads the drawing code here, beside the making of the dungeon. See docs/performance.md.
        show();
    }

    private void readKeys(LongSupplier clock) {
        try {
            KeyReader keys = new KeyReader(WindowsConsole.isWindows() ? new PasteGuard(tty) : tty, clock, report -> {
                if (probe.hear(report)) {
                    askForRedraw();
                }
            });
            while (!inbox.hasEnded()) {
                Input input = keys.next();
                if (input instanceof Input.Key key && key.name().equals(KeyReader.SUSPEND)) {
                    suspend(true);
                } else {
                    inbox.post(input);
                }
            }
        } catch (IOException gone) {
            // A terminal that has been closed fails its reads.
        } finally {
            end();
        }
    }

    private synchronized void suspend(boolean wholeJob) {
        if (!tty.hasJobControl() || !screen.isActive()) {
            return;
        }
        try {
            screen.leave();
            SignalTraps.stop(wholeJob);
        } catch (IOException e) {
            // The game goes on if it cannot stop, and resuming finds out whether the terminal is gone.
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RESUME_MILLIS));
        resume();
    }

    private synchronized void resume() {
        if (inbox.hasEnded()) {
            return;
        }
        try {
            screen.enter();
            askForRedraw();
        } catch (IOException gone) {
            end();
        }
    }

    private void end() {
        inbox.post(new Input.Closed());
    }

    /** The size is read when the input is taken, so a storm of resizes ends on the last. */
    private void askForRedraw() {
        inbox.post(new Input.Resize(0, 0));
    }

    private synchronized void fitCanvas() throws IOException {
        Size size = tty.size();
        // A serial line or a bare pty reports no size.
        canvas = new Canvas(
                size.getColumns() > 0 ? Math.min(size.getColumns(), MOST_COLUMNS) : 80,
                size.getRows() > 0 ? Math.min(size.getRows(), MOST_ROWS) : 24);
        // Something else may have drawn on the terminal, so the next frame is a whole one.
        painter = new Painter(probe.glyphsAreWide() ? capabilities.withUnicode(false) : capabilities);
    }

    @Override
    public Canvas canvas() {
        return canvas;
    }

    @Override
    public synchronized void show() {
        String frame = screen.isActive() ? painter.paint(canvas) : "";
        try {
            if (!frame.isEmpty()) {
                tty.write(frame);
            }
        } catch (IOException gone) {
            end();
        }
    }

    @Override
    public Input take() {
        Input input = null;
        while (input == null) {
            input = poll(Long.MAX_VALUE);
        }
        return input;
    }

    @Override
    public @Nullable Input poll(long millis) {
        Input input = inbox.poll(millis);
        if (!(input instanceof Input.Resize)) {
            return input;
        }
        try {
            fitCanvas();
        } catch (IOException gone) {
            end();
        }
        return new Input.Resize(canvas.width(), canvas.height());
    }

    @Override
    public void wake() {
        inbox.post(new Input.Wake());
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        // A closing terminal sends end of input and then hang-ups, which must not cut short the save that follows.
        if (!inbox.hasEnded()) {
            probe.awaitAnswer();
            endings.release();
        }
        end();
        jobControl.release();
        try (tty) {
            screen.leave();
        } catch (IOException gone) {
            // There is no terminal left to restore.
        }
    }
}
