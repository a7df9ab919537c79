package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaletteTest {
    @ParameterizedTest
    @CsvSource({
        "0x000000, 16, 0",
        "0x303030, 236, 8",
        "0xBCBCBC, 250, 7",
        "0xFFFFFF, 231, 15",
        "0x5F0000, 52, 1",
        "0x005F00, 22, 2",
        "0xFFD700, 220, 11",
        "0x00005F, 17, 12",
        "0x5FD7FF, 81, 14",
        "0x8700AF, 91, 5"
    })
    void aColourKeepsItsHueAndStaysVisible(int rgb, int of256, int of16) {
        assertEquals(of256, Palette.reduce(Style.of(rgb), ColourDepth.ANSI256).foreground());
        assertEquals(of16, Palette.reduce(Style.of(rgb), ColourDepth.ANSI16).foreground());
    }

    @Test
    void aForegroundNeverBecomesItsBackground() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            int back = random.nextInt(1 << 24);
            Style style = Style.of(back ^ (random.nextInt(1 << 24) & 0x1F1F1F) ^ 0x20, back);
            for (ColourDepth depth : new ColourDepth[] {ColourDepth.ANSI256, ColourDepth.ANSI16}) {
                Style reduced = Palette.reduce(style, depth);
                assertNotEquals(reduced.background(), reduced.foreground(), style::toString);
            }
        }
    }
}
