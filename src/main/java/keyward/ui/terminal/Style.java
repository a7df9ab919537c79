package keyward.ui.terminal;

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

    /** Whether a space in this style shows more than its background. */
    boolean marksSpaces() {
        return has(UNDERLINE | REVERSE);
    }

    /** The whole style as one number: background, foreground and flags. A colour plus one takes 25 bits. */
    long pack() {
        return ((background + 1L) << 28) | ((foreground + 1L) << 3) | flags;
    }

    static Style unpack(long bits) {
        int colour = (1 << 25) - 1;
        return new Style((int) ((bits >> 3) & colour) - 1, (int) (bits >> 28) - 1, (int) (bits & 7));
    }
}
