package keyward.ui.terminal;

import com.googlecode.lanterna.TextColor;

/** Neighbouring cells of one row that can be written with one pen. Runs sort by their colours. */
final class Run implements Comparable<Run> {
    final int x;
    final int y;
    final TextColor background;
    final StringBuilder text = new StringBuilder();
    TextColor foreground = TextColor.ANSI.DEFAULT;
    int flags;
    /** Whether it has only plain spaces, which look the same in any foreground. */
    boolean blank = true;

    private long order;

    Run(int x, int y, TextColor background) {
        this.x = x;
        this.y = y;
        this.background = background;
        order = key(background) << 28;
    }

    /** Whether a cell with this look can come next. */
    boolean accepts(char c, TextColor fore, TextColor back, int cellFlags) {
        if (!background.equals(back)) {
            return false;
        }
        if (isBlank(c, cellFlags)) {
            return isBlank(' ', flags);
        }
        return blank ? isBlank(' ', cellFlags) : flags == cellFlags && foreground.equals(fore);
    }

    void add(char c, TextColor fore, int cellFlags) {
        if (blank && !isBlank(c, cellFlags)) {
            blank = false;
            foreground = fore;
            flags = cellFlags;
            order |= (key(fore) << 3) | cellFlags;
        }
        text.append(c);
    }

    static boolean isBlank(char c, int flags) {
        return c == ' ' && (flags & (Style.UNDERLINE | Style.REVERSE)) == 0;
    }

    private static long key(TextColor colour) {
        return colour == TextColor.ANSI.DEFAULT
                ? 0
                : 1L + ((colour.getRed() << 16) | (colour.getGreen() << 8) | colour.getBlue());
    }

    @Override
    public int compareTo(Run other) {
        return Long.compare(order, other.order);
    }
}
