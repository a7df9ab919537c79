package keyward.ui.terminal;

import java.io.Closeable;
import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;

/** The operating system's side of a terminal. */
interface Tty extends KeySource, Closeable {
    Size size() throws IOException;

    Attributes modes() throws IOException;

    /** Takes effect at once, and keeps what has been typed. */
    void setModes(Attributes modes) throws IOException;

    /** Sends text in one write. */
    void write(String text) throws IOException;

    void onResize(Runnable action);

    /** Does whatever the system needs, beside the escape sequences, for clicks to be reported. */
    void trackMouse(boolean on);

    /** Whether the process can be suspended and brought back. */
    boolean hasJobControl();

    /** Ends any {@link #read} in progress, which would otherwise take the shell's next line. */
    @Override
    void close() throws IOException;
}
