package keyward.ui.screen;

import java.util.List;
import keyward.ui.Message;
import keyward.ui.Settings;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.ColourDepth;
import keyward.ui.terminal.Style;

/** The colours and glyphs for one terminal and one set of settings. Colours are given once, for a dark background. */
final class Theme {
    /** The colours of one part of the dungeon: a lit wall's top and front, and lit ground. */
    record Region(String name, int wall, int face, int ground) {}

    private static final Region CELLARS = new Region("Cellars", 0xaf875f, 0x6b4f36, 0x31281f);
    private static final Region GROTTOES = new Region("Grottoes", 0x4f9a94, 0x2a5a58, 0x1b2e2e);
    private static final Region HALLS = new Region("Halls", 0x9787c7, 0x554a7d, 0x282439);
    private static final Region CISTERNS = new Region("Cisterns", 0x6f94b8, 0x3a536e, 0x1f2934);
    private static final Region WILDS = new Region("Wilds", 0x87a05f, 0x4a5c32, 0x252e1e);
    private static final Region DEEPS = new Region("Deeps", 0xa8785f, 0x5e3d30, 0x2e2320);
    private static final Region KEEP = new Region("Keep", 0xa9a9bd, 0x5c5c70, 0x292931);
    private static final List<Region> REGIONS =
            List.of(CELLARS, CELLARS, GROTTOES, GROTTOES, HALLS, CISTERNS, WILDS, DEEPS, KEEP, KEEP);

    /** Each letter has a hue of its own, on the map and in the rack. */
    private static final int[] LETTER_HUES = {0x87ff87, 0xffaf5f, 0xff87d7, 0x5fd7ff, 0xd7afff, 0xffff87, 0xff8787};

    final boolean unicode;

    /** Whether there are enough colours to shade backgrounds. Without them, walls need glyphs. */
    final boolean shaded;

    final boolean colourless;
    final int back;
    final int panel;
    final int danger;
    final int marked;
    final int target;
    final Style text;
    final Style quiet;
    final Style bright;
    final Style good;
    final Style bad;
    final Style gold;
    final Style hint;
    private final boolean light;

    Theme(Settings settings, Capabilities capabilities) {
        String name = settings.get(Settings.Setting.THEME);
        boolean colourBlind = name.equals("colourblind");
        light = name.equals("light");
        unicode = capabilities.unicode();
        colourless = capabilities.colours() == ColourDepth.NONE;
        shaded = !colourless && capabilities.colours() != ColourDepth.ANSI16;
        back = surface(0x080808);
        panel = surface(0x1c1c1c);
        // The colour-blind theme tells harm from safety by orange against blue, and by brightness.
        danger = colourBlind ? 0xaf5f00 : 0xd70000;
        marked = light ? 0xffaf87 : colourBlind ? 0x3a2c00 : 0x5f0000;
        target = 0x005fd7;
        text = ink(0xbcbcbc);
        quiet = ink(0x808080);
        bright = ink(0xffffff).bold();
        good = ink(colourBlind ? 0x5fafff : 0x87d787);
        bad = ink(colourBlind ? 0xff8700 : 0xff5f5f).bold();
        gold = ink(0xffd75f);
        hint = ink(colourBlind ? 0xd7d7ff : 0x87d7ff);
    }

    static Region region(int depth) {
        return REGIONS.get((depth - 1) % REGIONS.size());
    }

    /** A background colour. The light theme mirrors its lightness and keeps its hue. */
    int surface(int rgb) {
        if (!light) {
            return rgb;
        }
        int r = rgb >> 16;
        int g = (rgb >> 8) & 255;
        int b = rgb & 255;
        int lift = 255 - Math.max(r, Math.max(g, b)) - Math.min(r, Math.min(g, b));
        return rgb + lift * 0x010101;
    }

    /** A foreground colour on the screen's background. */
    Style ink(int rgb) {
        return Style.of(light ? mix(0, surface(rgb), 63) : rgb, back);
    }

    /** A colour as it is remembered rather than seen: greyer, and nearer the background. */
    static int faded(int rgb) {
        return mix(0x14161e, rgb, 36);
    }

    private static int mix(int from, int to, int percent) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = (from >> shift) & 255;
            mixed |= (start + (((to >> shift) & 255) - start) * percent / 100) << shift;
        }
        return mixed;
    }

    Style letter(char letter) {
        return ink(LETTER_HUES[Math.floorMod(letter - 'a', LETTER_HUES.length)]).bold();
    }

    Style tone(Message.Tone tone) {
        return switch (tone) {
            case PLAIN -> text;
            case QUIET -> quiet;
            case GOOD -> good;
            case BAD -> bad;
            case NOTABLE -> gold;
            case HINT -> hint;
        };
    }

    /** White on a strong colour, or reverse video where there is none. */
    Style alert(int background) {
        Style style = Style.of(0xffffff, background).bold();
        return colourless ? style.reverse() : style;
    }

    /** Black on pink, which differs from an alert in brightness and from the door in hue. */
    Style trap() {
        Style style = Style.of(0x000000, 0xffafd7);
        return colourless ? style.reverse() : style;
    }

    /** The first where the terminal has Unicode, else the second. */
    String glyph(String fancy, String ascii) {
        return unicode ? fancy : ascii;
    }
}
