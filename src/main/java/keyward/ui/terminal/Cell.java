package keyward.ui.terminal;

import com.googlecode.lanterna.TextCharacter;
import org.jspecify.annotations.Nullable;

/** A cell of Lanterna's screen, in the glyph and colours that this terminal will show. Equal cells look the same. */
final class Cell extends TextCharacter {
    private static final long serialVersionUID = 1L;

    final char glyph;
    final transient Style style;
    private final long packedStyle;

    @SuppressWarnings("deprecation") // The only constructors open to a subclass.
    Cell(char glyph, Style style) {
        super(glyph == Canvas.TAIL ? ' ' : glyph);
        this.glyph = glyph;
        this.style = isBlank(glyph, style) ? Style.of(Style.DEFAULT, style.background()) : style;
        packedStyle = this.style.pack();
    }

    /** Whether only its background shows, so that it can be written in any foreground. */
    boolean isBlank() {
        return isBlank(glyph, style);
    }

    private static boolean isBlank(char glyph, Style style) {
        return glyph == ' ' && !style.marksSpaces();
    }

    /** The canvas gives each half of a wide character a cell, and Lanterna's own idea of widths must not interfere. */
    @Override
    public boolean isDoubleWidth() {
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && glyph == cell.glyph && packedStyle == cell.packedStyle;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(packedStyle) + glyph;
    }
}
