package keyward.ui.terminal;

import org.jspecify.annotations.Nullable;

/** A window to draw in, and its inputs in order. One thread uses it; any thread may call {@link #wake}. */
public interface Display extends AutoCloseable {
    /** The canvas for the next frame. It keeps its cells between frames, and is replaced at an {@link Input.Resize}. */
    Canvas canvas();

    /** Makes the window look like the canvas. If the terminal is gone, {@link Input.Closed} follows. */
    void show();

    /** Waits for the next input. */
    Input take();

    /** The next input, or null if none comes in time. */
    @Nullable
    Input poll(long millis);

    /** Posts an {@link Input.Wake}, unless one is already waiting. */
    void wake();

    /** Restores the terminal. A second call does nothing. */
    @Override
    void close();
}
