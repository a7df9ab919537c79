package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private final Canvas canvas = new Canvas(6, 2);

    @Test
    void drawingIsClippedAtTheEdges() {
        Style style = Style.of(0xFFFFFF, 0).bold().reverse();
        assertEquals(7, canvas.text(-1, 0, "abcdefgh", style));
        canvas.fill(4, 1, 9, 9, '#', Style.PLAIN);
        canvas.put(0, -1, 'x', style);
        assertEquals("bcdefg\n    ##\n", canvas.toString());
        assertEquals(style, canvas.styleAt(5, 0));
    }

    @Test
    void oddCharactersKeepTheLayout() {
        canvas.text(0, 0, "\033e\u0301\u202E😀\u009B|", Style.PLAIN);
        canvas.text(1, 1, "日本語", Style.PLAIN);
        assertEquals("?é??|\n 日本\n", canvas.toString());
        canvas.put(2, 1, '日', Style.PLAIN);
        canvas.put(3, 1, 'x', Style.PLAIN);
        assertEquals("  ?x", canvas.row(1));
        assertEquals("a日", Canvas.clip("a日本", 4));
    }

    @Property(seed = "1", tries = 300)
    void anyTextTakesItsStatedWidthAndHoldsNoControlCode(@ForAll String text) {
        Canvas line = new Canvas(Canvas.widthOf(text) + 1, 1);
        line.put(line.text(0, 0, text, Style.PLAIN), 0, '|', Style.PLAIN);
        assertEquals('|', line.charAt(line.width() - 1, 0));
        assertEquals(line.width(), Canvas.widthOf(line.row(0)));
        assertTrue(line.row(0).chars().noneMatch(Character::isISOControl));
    }
}
