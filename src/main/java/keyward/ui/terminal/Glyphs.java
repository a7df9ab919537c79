package keyward.ui.terminal;

import java.text.Normalizer;

/** Stand-ins for characters that a terminal cannot show. Each takes the same number of cells as the original. */
final class Glyphs {
    /** Debian's console fonts lack the first of each pair, or some do. */
    private static final String FOR_CONSOLE = "▓█" + "▌■" + "▄ " + "▀ " + "╭┌" + "╮┐" + "╰└" + "╯┘";

    private static final String FOR_ASCII = "·." + "•*" + "…." + "≈~" + "×X" + "█#" + "▓#" + "▒#" + "░#" + "▌|" + "■#"
            + "▄ " + "▀ " + "─-" + "│|" + "╖=" + "↑^" + "↓v" + "←<" + "→>";

    private Glyphs() {}

    static char shown(char c, Capabilities terminal) {
        if (terminal.unicode()) {
            return terminal.consoleFont() ? replaced(c, FOR_CONSOLE) : c;
        }
        if (c <= '~') {
            return c == Canvas.TAIL ? ' ' : c;
        }
        if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c)) && FOR_ASCII.indexOf(c) < 0) {
            return '+';
        }
        // Decomposing puts a letter before its accents.
        char plain = Normalizer.normalize(String.valueOf(replaced(c, FOR_ASCII)), Normalizer.Form.NFD)
                .charAt(0);
        return plain <= '~' ? plain : '?';
    }

    private static char replaced(char c, String pairs) {
        int at = pairs.indexOf(c);
        return at % 2 == 0 ? pairs.charAt(at + 1) : c;
    }
}
