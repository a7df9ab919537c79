package keyward.ui.terminal;

import java.io.IOException;

/**
 * Marks pasted text for a console that does not, as a Unix terminal would. Windows delivers a paste as key presses, and
 * all that sets them apart is that they come faster than anyone types.
 */
final class PasteGuard implements KeySource {
    /** A held key repeats every 30 ms at the fastest. */
    private static final int FIRST_GAP_MILLIS = 5;
    /** A long paste comes in pieces. */
    private static final int LATER_GAP_MILLIS = 50;

    private final KeySource console;
    private final char[] piece = new char[256];
    private final StringBuilder ready = new StringBuilder();

    PasteGuard(KeySource console) {
        this.console = console;
    }

    @Override
    public int read(char[] buffer) throws IOException {
        if (ready.isEmpty()) {
            readBurst();
        }
        int count = Math.min(buffer.length, ready.length());
        ready.getChars(0, count, buffer, 0);
        ready.delete(0, count);
        return count == 0 ? -1 : count;
    }

    @Override
    public boolean await(int millis) throws IOException {
        return !ready.isEmpty() || console.await(millis);
    }

    private void readBurst() throws IOException {
        boolean text = true;
        do {
            int count = console.read(piece);
            if (count < 0) {
                break;
            }
            for (int i = 0; i < count; i++) {
                // An arrow, a click or Ctrl-C is never part of a paste.
                text &= piece[i] >= ' ' || "\t\r\n".indexOf(piece[i]) >= 0;
            }
            if (ready.length() < Input.Paste.LIMIT || !text) {
                ready.append(piece, 0, count);
            }
        } while (console.await(text && isSeveral() ? LATER_GAP_MILLIS : FIRST_GAP_MILLIS));
        if (text && isSeveral()) {
            ready.insert(0, "\033" + KeyReader.PASTE_START).append(KeyReader.PASTE_END);
        }
    }

    private boolean isSeveral() {
        return ready.length() > 2 || ready.codePointCount(0, ready.length()) > 1;
    }
}
