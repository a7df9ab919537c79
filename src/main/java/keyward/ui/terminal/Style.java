package keyward.ui.terminal;

import org.jspecify.annotations.Nullable;

/** How a cell looks. A colour is {@code 0xRRGGBB} or {@link #DEFAULT}; flags are an OR of the three below. */
public record Style(int foreground, int background, int flags) {
    /** The terminal's own foreground or background. */
    public static final int DEFAULT = -1;

    public static final int BOLD = 1;
    public static final int UNDERLINE = 2;
    public static final int REVERSE = 4;

    public static final Style PLAIN = new Style(DEFAULT, DEFAULT, 0);

    public static Style of(int foreground) {
        return new Style(foreground, DEFAULT, 0);
    }

    public static Style of(int foreground, int background) {
        return new Style(foreground, background, 0);
    }

    public Style withForeground(int colour) {
        return new Style(colour, background, flags);
    }

    public Style withBackground(int colour) {
        return new Style(foreground, colour, flags);
    }

    public Style bold() {
        return new Style(foreground, background, flags | BOLD);
    }

    public Style reverse() {
        return new Style(foreground, background, flags | REVERSE);
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The whole style as one number, which is 0 for {@link #PLAIN}. */
    long pack() {
        return ((long) flags << 50) | ((background + 1L) << 25) | (foreground + 1L);
    }

    static Style unpack(long bits) {
        int colour = (1 << 25) - 1;
        return new Style((int) (bits & colour) - 1, (int) ((bits >> 25) & colour) - 1, (int) (bits >> 50));
    }

    // A record's own equals and hashCode are linked on first use, which would delay the first frame.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Style style && pack() == style.pack();
    }

    @Override
    public int hashCode() {
        return 31 * (31 * foreground + background) + flags;
    }
}
