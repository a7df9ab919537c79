package keyward.ui.terminal;

import java.io.IOException;

/** The characters that a terminal sends. */
interface KeySource {
    /** Waits for characters and returns how many it stored, or -1 at the end of input. */
    int read(char[] buffer) throws IOException;

    /** Whether {@link #read} has something to return within this time. */
    boolean await(int millis) throws IOException;
}
