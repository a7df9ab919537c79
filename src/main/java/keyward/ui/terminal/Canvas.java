package keyward.ui.terminal;

import java.text.Normalizer;
import java.util.Arrays;
import org.jline.utils.WCWidth;

/**
 * A reusable grid of cells, with (0, 0) at the top left. Drawing outside it does nothing.
 *
 * <p>Any text is safe to draw. A control character, or one beyond the Basic Multilingual TileMap (terminals disagree on
 * the width of those), shows as {@code ?}. An accent joins its letter where Unicode has such a letter, and is otherwise
 * left out. A wide character takes two cells.
 */
public final class Canvas {
    /** Fills the right half of a wide character. */
    static final char TAIL = '\0';

    private final int width;
    private final int height;
    final char[] chars;
    final long[] styles;
    private int cursorX = -1;
    private int cursorY = -1;

    public Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        chars = new char[width * height];
        styles = new long[width * height];
        clear();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Blanks every cell and hides the cursor. */
    public void clear() {
        clear(Style.PLAIN);
    }

    public void clear(Style style) {
        Arrays.fill(chars, ' ');
        Arrays.fill(styles, style.pack());
        hideCursor();
    }

    public void fill(int x, int y, int columns, int rows, char c, Style style) {
        for (int row = Math.max(y, 0); row < Math.min(y + rows, height); row++) {
            for (int column = Math.max(x, 0); column < Math.min(x + columns, width); column++) {
                put(column, row, c, style);
            }
        }
    }

    /** Sets exactly one cell; a character that is not one column wide shows as {@code ?}. */
    public void put(int x, int y, char c, Style style) {
        set(x, y, columns(c) == 1 ? c : '?', style.pack());
    }

    /** Draws one line, clipped at the edges, and returns the column after it. */
    public int text(int x, int y, String text, Style style) {
        long bits = style.pack();
        String shown = visible(text);
        int column = x;
        for (int i = 0; i < shown.length(); i++) {
            char c = shown.charAt(i);
            if (columns(c) == 1) {
                set(column++, y, c, bits);
                continue;
            }
            set(column, y, ' ', bits);
            set(column + 1, y, ' ', bits);
            if (contains(column, y) && contains(column + 1, y)) {
                chars[y * width + column] = c;
                chars[y * width + column + 1] = TAIL;
            }
            column += 2;
        }
        return column;
    }

    /** The number of columns that {@link #text} takes. */
    public static int widthOf(String text) {
        String shown = visible(text);
        int total = 0;
        for (int i = 0; i < shown.length(); i++) {
            total += columns(shown.charAt(i));
        }
        return total;
    }

    /** The longest start of {@code text}, as it would be drawn, that fits in {@code columns}. */
    public static String clip(String text, int columns) {
        String shown = visible(text);
        int total = 0;
        for (int i = 0; i < shown.length(); i++) {
            total += columns(shown.charAt(i));
            if (total > columns) {
                return shown.substring(0, i);
            }
        }
        return shown;
    }

    /** Shows the cursor on a cell, or hides it if that is outside the canvas. */
    public void cursor(int x, int y) {
        boolean inside = contains(x, y);
        cursorX = inside ? x : -1;
        cursorY = inside ? y : -1;
    }

    public void hideCursor() {
        cursor(-1, -1);
    }

    /** The cursor's column, or -1 while it is hidden. */
    public int cursorX() {
        return cursorX;
    }

    /** The cursor's row, or -1 while it is hidden. */
    public int cursorY() {
        return cursorY;
    }

    /** The character that covers a cell. */
    public char charAt(int x, int y) {
        int at = y * width + x;
        return chars[at] == TAIL ? chars[at - 1] : chars[at];
    }

    public Style styleAt(int x, int y) {
        return Style.unpack(styles[y * width + x]);
    }

    /** The text of a row, without trailing spaces. */
    public String row(int y) {
        return new String(chars, y * width, width)
                .replace(String.valueOf(TAIL), "")
                .stripTrailing();
    }

    /** Every row, each ended by a newline. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            text.append(row(y)).append('\n');
        }
        return text.toString();
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    private void set(int x, int y, char c, long style) {
        if (!contains(x, y)) {
            return;
        }
        int at = y * width + x;
        // Half of a wide character cannot stay.
        if (chars[at] == TAIL) {
            chars[at - 1] = ' ';
        } else if (x + 1 < width && chars[at + 1] == TAIL) {
            chars[at + 1] = ' ';
        }
        chars[at] = c;
        styles[at] = style;
    }

    /** The text as it is drawn: accents joined to their letters, and nothing that a terminal would obey. */
    private static String visible(String text) {
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder shown = new StringBuilder();
        for (int c :
                Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
            int columns = Character.isBmpCodePoint(c) ? columns((char) c) : -1;
            if (columns != 0) {
                shown.append(columns < 0 ? '?' : (char) c);
            }
        }
        return shown.toString();
    }

    /** 1 or 2, 0 for a character that takes no room, or -1 for one that must not be sent. */
    static int columns(char c) {
        return c >= ' ' && c <= '~' ? 1 : columnsBeyondAscii(c);
    }

    private static int columnsBeyondAscii(char c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> -1;
            case Character.FORMAT, Character.NON_SPACING_MARK, Character.ENCLOSING_MARK -> 0;
            default -> WCWidth.wcwidth(c);
        };
    }
}
