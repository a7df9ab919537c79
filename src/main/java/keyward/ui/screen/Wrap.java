package keyward.ui.screen;

import java.util.ArrayList;
import java.util.List;
import keyward.ui.terminal.Canvas;

/** Breaks text into lines. */
final class Wrap {
    private Wrap() {}

    /** Breaks at spaces, and inside a word only if it is wider than a line. Empty text is one empty line. */
    static List<String> lines(String text, int width) {
        List<String> lines = new ArrayList<>();
        String rest = Canvas.clip(text, Integer.MAX_VALUE);
        while (Canvas.widthOf(rest) > width) {
            int fits = Math.max(1, Canvas.clip(rest, width).length());
            int space = rest.lastIndexOf(' ', fits);
            lines.add(rest.substring(0, space > 0 ? space : fits));
            rest = rest.substring(space > 0 ? space + 1 : fits);
        }
        lines.add(rest);
        return lines;
    }
}
