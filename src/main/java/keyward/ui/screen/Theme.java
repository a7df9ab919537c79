package keyward.ui.screen;

import keyward.content.regions.Regions;
import keyward.generation.Depth;
import keyward.generation.Level;
import keyward.ui.English;
import keyward.ui.Message;
import keyward.ui.Settings;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.ColourDepth;
import keyward.ui.terminal.Style;

/** The colours and glyphs for one terminal and one set of settings. Colours are given once, for a dark background. */
final class Theme {
    /** The colours of one part of the dungeon: a lit wall's top and front, and lit ground. */
    record Region(String name, int wall, int face, int ground) {
        Region(String name, keyward.content.regions.Region.Colours colours) {
            this(name, colours.wall(), colours.face(), colours.ground());
        }
    }

    /** Each letter has a hue of its own, on the map and in the rack. */
    private static final int[] LETTER_HUES = {0x87ff87, 0xffaf5f, 0xff87d7, 0x5fd7ff, 0xd7afff, 0xffff87, 0xff8787};

    final boolean unicode;

    /** Whether there are enough colours to shade backgrounds. Without them, walls need glyphs. */
    final boolean shaded;

    final boolean colourless;

    /** Whether casts and blows are played out. */
    final boolean animated;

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
        animated = settings.on(Settings.Setting.EFFECTS);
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

    /** A floor with no region, as most dungeon files have, takes no name and the colours of one at its depth. */
    static Region region(Level level, int depth) {
        return level.region() == null
                ? new Region("", Regions.ofAct(Depth.at(depth).act()).get(0).colours())
                : new Region(
                        English.capital(level.region().id()), level.region().colours());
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
