package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.grid.Terrain;
import keyward.rules.Feature;
import keyward.ui.Message;
import keyward.ui.Settings;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every theme's marks to the contrast that WCAG 2 asks of text. */
class ThemeTest {
    static List<String> themes() {
        return Settings.Setting.THEME.choices();
    }

    @ParameterizedTest
    @MethodSource("themes")
    void everyMarkHasAContrastOfFourAndAHalf(String name) {
        Theme theme = new Theme(Settings.of(Map.of("theme", name)), Capabilities.FULL);
        Map<String, Style> marks = new TreeMap<>(
                Map.of("harm", theme.alert(theme.danger), "target", theme.alert(theme.target), "trap", theme.trap()));
        for (Message.Tone tone : Message.Tone.values()) {
            marks.put(tone.name(), theme.tone(tone));
        }
        for (Region region : Regions.ALL) {
            Sprites sprites = new Sprites(theme, new Theme.Region(region.id(), region.colours()));
            marks.put("aimed at", sprites.mark().style());
            List<Sprite> pieces = new ArrayList<>(List.of(
                    sprites.player(false),
                    sprites.key(),
                    sprites.door(),
                    sprites.arrival(),
                    sprites.omen(),
                    sprites.ghost(),
                    sprites.rune('e'),
                    sprites.feature(Feature.Type.VAULT),
                    sprites.feature(Feature.Type.INSCRIPTION)));
            for (char letter = 'a'; letter <= 'z'; letter++) {
                pieces.add(new Sprite(letter, ' ', theme.letter(letter)));
            }
            List<Style> grounds = new ArrayList<>(List.of(sprites.mark().style()));
            for (Terrain terrain : Terrain.values()) {
                if (terrain != Terrain.WALL) {
                    grounds.add(sprites.terrain(terrain, true).style());
                }
            }
            for (Style ground : grounds) {
                for (Sprite piece : pieces) {
                    marks.put(
                            piece.left() + " on " + Integer.toHexString(ground.background()),
                            piece.style().withBackground(ground.background()));
                }
            }
        }
        Map<String, Double> faint = new TreeMap<>();
        marks.forEach((mark, style) -> faint.put(mark, contrast(style.foreground(), style.background())));
        faint.values().removeIf(contrast -> contrast >= 4.5);
        assertEquals(Map.of(), faint);
    }

    @Test
    void theMeasureAgreesWithKnownRatios() {
        assertEquals(21, contrast(0, 0xffffff), 0.01);
        assertEquals(4.54, contrast(0x767676, 0xffffff), 0.01);
    }

    private static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double value = (channel & 255) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
