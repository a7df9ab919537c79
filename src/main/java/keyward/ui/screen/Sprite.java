package keyward.ui.screen;

import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** How one tile looks: two characters and their style. */
record Sprite(char left, char right, Style style) {
    static Sprite of(String pair, Style style) {
        return new Sprite(pair.charAt(0), pair.charAt(1), style);
    }

    void draw(Canvas canvas, int x, int y) {
        canvas.put(x, y, left, style);
        canvas.put(x + 1, y, right, style);
    }

    /** Draws it on whatever background is there. */
    void overlay(Canvas canvas, int x, int y) {
        new Sprite(left, right, style.withBackground(canvas.styleAt(x, y).background())).draw(canvas, x, y);
    }
}
