package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PainterTest {
    private final Canvas canvas = new Canvas(20, 5);

    private Painter afterFirstFrame(ColourDepth depth) {
        Painter painter = new Painter(Capabilities.FULL.withColours(depth));
        painter.paint(canvas);
        return painter;
    }

    @Test
    void aTerminalThatPlaysTheTextShowsEachFrame() {
        Random random = new Random(1);
        Painter painter = new Painter(Capabilities.FULL);
        Emulator terminal = new Emulator(canvas.width(), canvas.height());
        String[] texts = {" ", "   ", "a", "· ", " b c", "日", "日本 語", "\033[2J"};
        int[] colours = {Style.DEFAULT, 0, 0x102030};
        for (int frame = 0; frame < 2000; frame++) {
            for (int i = random.nextInt(8); i > 0; i--) {
                Style style = new Style(colours[random.nextInt(3)], colours[random.nextInt(3)], random.nextInt(8));
                canvas.text(random.nextInt(22) - 2, random.nextInt(5), texts[random.nextInt(texts.length)], style);
            }
            canvas.cursor(random.nextInt(25), random.nextInt(5));
            terminal.play(painter.paint(canvas));
            assertEquals(look(canvas), look(terminal.screen), "frame " + frame);
        }
    }

    private static String look(Canvas canvas) {
        StringBuilder look = new StringBuilder(canvas + " " + canvas.cursorX() + "," + canvas.cursorY());
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                Style style = canvas.styleAt(x, y);
                boolean blank = canvas.charAt(x, y) == ' ' && !style.has(Style.UNDERLINE | Style.REVERSE);
                look.append(' ').append(blank ? style.background() : style.pack());
            }
        }
        return look.toString();
    }

    @Test
    void aChangeThatCannotBeSeenCostsNothing() {
        canvas.text(0, 0, "a", Style.of(0xFF0000));
        canvas.cursor(2, 2);
        Painter painter = afterFirstFrame(ColourDepth.ANSI16);
        canvas.text(0, 0, "a", Style.of(0xF00808));
        canvas.text(5, 1, "  ", Style.of(0x00FF00).bold());
        assertEquals("", painter.paint(canvas));
    }

    @Test
    void eachLongColourIsNamedOnceAFrame() {
        Painter painter = afterFirstFrame(ColourDepth.TRUECOLOR);
        for (int y = 0; y < 2; y++) {
            canvas.text(2, y, ". ", Style.of(0x010101, 0x020202).bold());
            canvas.text(4, y, ". ", Style.of(0x030303, 0x020202).bold());
        }
        assertEquals(
                "§[1;3H§[1;38;2;1;1;1;48;2;2;2;2m. §D\b\b. §[A§[38;2;3;3;3m. §D\b\b. ",
                painter.paint(canvas).replace('\033', '§'));
    }

    @Test
    void sixteenColoursUseTheShortCodes() {
        Painter painter = afterFirstFrame(ColourDepth.ANSI16);
        canvas.text(0, 0, "a", Style.of(0x505050, 0xC0C0C0));
        canvas.text(1, 0, "b", Style.of(0xFFFFFF, 0x900000));
        canvas.text(2, 0, "c", Style.PLAIN);
        assertEquals("§[H§[90;47ma§[97;41mb§[mc", painter.paint(canvas).replace('\033', '§'));
    }

    @Test
    void glyphsThatATerminalLacksGetStandIns() {
        canvas.text(0, 0, "╭─╮▓▌·é日|", Style.PLAIN);
        assertEquals("╭─╮▓▌·é日|", firstRow(Capabilities.FULL));
        assertEquals("┌─┐█■·é日|", firstRow(Capabilities.from(Map.of("TERM", "linux", "LANG", "C.UTF-8"))));
        assertEquals("+-+#|.e? |", firstRow(Capabilities.FULL.withUnicode(false)));
    }

    private String firstRow(Capabilities capabilities) {
        Emulator terminal = new Emulator(canvas.width(), canvas.height());
        terminal.play(new Painter(capabilities).paint(canvas));
        return terminal.screen.row(0);
    }

    @Test
    void aNewSizeStartsAfresh() {
        assertTrue(afterFirstFrame(ColourDepth.NONE).paint(new Canvas(1, 1)).contains("\033[2J"));
    }
}
