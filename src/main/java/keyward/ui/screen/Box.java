package keyward.ui.screen;

import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** A bordered panel in the middle of the window, drawn when it is made. */
final class Box {
    /** The screen position of the first cell inside the border and its margin. */
    final int left;

    final int top;
    private final Canvas canvas;
    private final Theme theme;

    Box(Canvas canvas, Theme theme, int width, int height, String title, String footer) {
        this.canvas = canvas;
        this.theme = theme;
        int x = Math.max(0, (canvas.width() - width) / 2);
        int y = Math.max(0, (canvas.height() - Frame.MIN_LOG_LINES - height) / 2);
        left = x + 2;
        top = y + 1;
        String parts = theme.glyph("╭╮╰╯─│", "++++-|");
        Style border = theme.quiet.withBackground(theme.panel);
        canvas.fill(x, y, width, height, parts.charAt(5), border);
        canvas.fill(x + 1, y, width - 2, height, parts.charAt(4), border);
        canvas.fill(x + 1, y + 1, width - 2, height - 2, ' ', border);
        for (int corner = 0; corner < 4; corner++) {
            canvas.put(x + corner % 2 * (width - 1), y + corner / 2 * (height - 1), parts.charAt(corner), border);
        }
        text(0, -1, " " + title + " ", theme.gold.bold());
        text(width - 6 - footer.length(), height - 2, " " + footer + " ", theme.text);
    }

    /** Writes inside the panel, and returns the column after the text. */
    int text(int x, int y, String text, Style style) {
        return canvas.text(left + x, top + y, text, style.withBackground(theme.panel)) - left;
    }
}
