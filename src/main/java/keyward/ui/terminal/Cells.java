package keyward.ui.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/** Turns canvas cells into Lanterna's, as this terminal can show them. They are costly to make, so they are reused. */
final class Cells {
    private static final int RECENT_BITS = 12;

    private final Capabilities capabilities;
    private final @Nullable Recent[] recent = new Recent[1 << RECENT_BITS];

    Cells(Capabilities capabilities) {
        this.capabilities = capabilities;
    }

    TextCharacter of(char c, long packedStyle) {
        int slot = (int) (((packedStyle + c) * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - RECENT_BITS));
        Recent known = recent[slot];
        if (known == null || known.c != c || known.style != packedStyle) {
            known = new Recent(c, packedStyle, reduced(c, packedStyle));
            recent[slot] = known;
        }
        return known.cell;
    }

    private record Recent(char c, long style, TextCharacter cell) {}

    private TextCharacter reduced(char c, long packedStyle) {
        Style style = Palette.reduce(Style.unpack(packedStyle), capabilities.colours());
        char shown = c;
        if (!capabilities.unicode() && (c == Canvas.TAIL || c > '~')) {
            shown = c == Canvas.TAIL ? ' ' : '?';
        }
        if (shown == ' ' && !style.has(Style.UNDERLINE | Style.REVERSE)) {
            style = Style.of(Style.DEFAULT, style.background());
        }
        return new Cell(shown, style, capabilities.colours());
    }

    /** Lanterna compares and measures every cell in every frame. This one has its answers ready. */
    private static final class Cell extends TextCharacter {
        private static final long serialVersionUID = 1L;

        private final char shown;
        private final long style;
        private final boolean wide;

        @SuppressWarnings("deprecation") // The only constructors open to a subclass.
        Cell(char shown, Style style, ColourDepth depth) {
            super(
                    shown,
                    Palette.colour(style.foreground(), depth),
                    Palette.colour(style.background(), depth),
                    modifiers(style));
            this.shown = shown;
            this.style = style.pack();
            wide = Canvas.columns(shown) == 2;
        }

        private static EnumSet<SGR> modifiers(Style style) {
            EnumSet<SGR> modifiers = EnumSet.noneOf(SGR.class);
            for (SGR modifier : SGR.values()) {
                if (style.has(AnsiTerminal.flag(modifier))) {
                    modifiers.add(modifier);
                }
            }
            return modifiers;
        }

        @Override
        public boolean isDoubleWidth() {
            return wide;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cell cell && shown == cell.shown && style == cell.style;
        }

        @Override
        public int hashCode() {
            return 31 * Long.hashCode(style) + shown;
        }
    }
}
