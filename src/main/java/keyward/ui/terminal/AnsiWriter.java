package keyward.ui.terminal;

import com.googlecode.lanterna.TextColor;

/** Writes escape sequences, and remembers the terminal's cursor and pen so that it writes only what differs. */
final class AnsiWriter {
    private static final String CSI = "\033[";
    private static final int UNKNOWN = -1;
    private static final int[] FLAGS = {Style.BOLD, Style.UNDERLINE, Style.REVERSE};
    private static final String[] ON = {"1;", "4;", "7;"};
    private static final String[] OFF = {"22;", "24;", "27;"};

    private final StringBuilder out = new StringBuilder();
    private int x = UNKNOWN;
    private int y = UNKNOWN;
    private TextColor foreground = TextColor.ANSI.DEFAULT;
    private TextColor background = TextColor.ANSI.DEFAULT;
    private int flags;
    private boolean cursorVisible;

    /** Blanks the screen and hides the cursor, whatever state the terminal was in. */
    void clear() {
        out.append(CSI + "?25l" + CSI + "m" + CSI + "2J");
        x = UNKNOWN;
        y = UNKNOWN;
        foreground = TextColor.ANSI.DEFAULT;
        background = TextColor.ANSI.DEFAULT;
        flags = 0;
        cursorVisible = false;
    }

    void write(Run run, int screenWidth) {
        moveTo(run.x, run.y);
        if (run.blank) {
            pen(foreground, run.background, flags & Style.BOLD);
        } else {
            pen(run.foreground, run.background, run.flags);
        }
        out.append(run.text);
        x += run.text.length();
        // Terminals differ on where the cursor rests after the last column, and after a wide character.
        if (x >= screenWidth || Canvas.columns(run.text.charAt(run.text.length() - 1)) != 1) {
            x = UNKNOWN;
            y = UNKNOWN;
        }
    }

    void moveTo(int column, int row) {
        if (row == y && column > x) {
            step(column - x, 'C');
        } else if (row == y && column >= x - 3) {
            out.append("\b".repeat(x - column));
        } else if (row == y) {
            step(x - column, 'D');
        } else if (column == x) {
            step(Math.abs(row - y), row > y ? 'B' : 'A');
        } else if (column == 0) {
            step(row + 1, 'H');
        } else {
            out.append(CSI).append(row + 1).append(';').append(column + 1).append('H');
        }
        x = column;
        y = row;
    }

    void showCursor(boolean visible) {
        if (visible != cursorVisible) {
            out.append(visible ? CSI + "?25h" : CSI + "?25l");
            cursorVisible = visible;
        }
    }

    /** Everything written since the last call. */
    String drain() {
        String text = out.toString();
        out.setLength(0);
        return text;
    }

    private void step(int count, char command) {
        out.append(CSI);
        if (count != 1) {
            out.append(count);
        }
        out.append(command);
    }

    private void pen(TextColor fore, TextColor back, int wanted) {
        boolean newFore = !fore.equals(foreground);
        boolean newBack = !back.equals(background);
        if (!newFore && !newBack && wanted == flags) {
            return;
        }
        out.append(CSI);
        if (fore != TextColor.ANSI.DEFAULT || back != TextColor.ANSI.DEFAULT || wanted != 0) {
            for (int i = 0; i < FLAGS.length; i++) {
                if (((wanted ^ flags) & FLAGS[i]) != 0) {
                    out.append((wanted & FLAGS[i]) != 0 ? ON[i] : OFF[i]);
                }
            }
            if (newFore) {
                parameter(fore.getForegroundSGRSequence());
            }
            if (newBack) {
                parameter(back.getBackgroundSGRSequence());
            }
            out.setLength(out.length() - 1);
        }
        out.append('m');
        foreground = fore;
        background = back;
        flags = wanted;
    }

    private void parameter(byte[] digits) {
        for (byte digit : digits) {
            out.append((char) digit);
        }
        out.append(';');
    }
}
