package keyward.ui.terminal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A display that plays a script of inputs, then {@link Input.Closed}, and keeps every frame.
 *
 * <p>By default the script is a patient player: each input waits for {@link #take}, so {@link #poll} and {@link
 * #hasInput} see nothing and animations run to their end at once. After {@link #typeAhead} it is all waiting already.
 */
public final class FakeDisplay implements Display {
    private static final long SECOND = 1_000_000_000L;

    private final Deque<Input> script = new ArrayDeque<>();
    private final List<Canvas> frames = new ArrayList<>();
    private Canvas canvas;
    private long nanos;
    private boolean typedAhead;
    private boolean woken;
    private boolean closed;

    public FakeDisplay() {
        this(80, 24);
    }

    public FakeDisplay(int width, int height) {
        canvas = new Canvas(width, height);
    }

    /** Adds keys by name, a second apart. */
    public FakeDisplay keys(String... names) {
        for (String name : names) {
            key(name, SECOND);
        }
        return this;
    }

    /** Adds a key for each character. */
    public FakeDisplay type(String text) {
        text.codePoints().forEach(c -> keys(c == ' ' ? "space" : Character.toString(c)));
        return this;
    }

    /** Adds a key that repeats 30 times a second. */
    public FakeDisplay hold(String name, int times) {
        for (int i = 0; i < times; i++) {
            key(name, i == 0 ? SECOND : SECOND / 30);
        }
        return this;
    }

    public synchronized FakeDisplay add(Input... inputs) {
        script.addAll(List.of(inputs));
        return this;
    }

    public synchronized FakeDisplay typeAhead() {
        typedAhead = true;
        return this;
    }

    public List<Canvas> frames() {
        return List.copyOf(frames);
    }

    public Canvas lastFrame() {
        return frames.get(frames.size() - 1);
    }

    public boolean isClosed() {
        return closed;
    }

    private void key(String name, long delay) {
        if (!Input.Key.isValidName(name)) {
            throw new IllegalArgumentException("No such key: " + name);
        }
        nanos += delay;
        add(new Input.Key(name, nanos));
    }

    @Override
    public Canvas canvas() {
        return canvas;
    }

    @Override
    public void show() {
        Canvas copy = new Canvas(canvas.width(), canvas.height());
        System.arraycopy(canvas.chars, 0, copy.chars, 0, copy.chars.length);
        System.arraycopy(canvas.styles, 0, copy.styles, 0, copy.styles.length);
        copy.cursor(canvas.cursorX(), canvas.cursorY());
        frames.add(copy);
    }

    @Override
    public synchronized Input take() {
        if (woken) {
            woken = false;
            return new Input.Wake();
        }
        Input input = script.isEmpty() ? new Input.Closed() : script.remove();
        if (input instanceof Input.Resize resize) {
            canvas = new Canvas(resize.width(), resize.height());
        } else if (input instanceof Input.Closed) {
            script.clear();
        }
        return input;
    }

    @Override
    public synchronized Input poll(long millis) {
        return hasInput() ? take() : null;
    }

    public synchronized boolean hasInput() {
        return woken || (typedAhead && !script.isEmpty());
    }

    @Override
    public synchronized void wake() {
        woken = true;
    }

    @Override
    public void close() {
        closed = true;
    }
}
