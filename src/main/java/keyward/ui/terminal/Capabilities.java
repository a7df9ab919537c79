package keyward.ui.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a terminal can show.
 *
 * @param unicode if false, anything but ASCII is drawn as something like it, or as {@code ?}
 * @param fullScreen false where the cursor cannot be moved, as with {@code TERM=dumb}
 * @param consoleFont whether it is the Linux console, whose fonts have only a few hundred glyphs
 */
public record Capabilities(ColourDepth colours, boolean unicode, boolean fullScreen, boolean consoleFont) {
    public static final Capabilities FULL = new Capabilities(ColourDepth.TRUECOLOR, true, true, false);

    /** Reads TERM, COLORTERM, NO_COLOR, LC_ALL, LC_CTYPE and LANG. A Windows console sets none of them. */
    public static Capabilities from(Map<String, String> environment) {
        String term = value(environment, "TERM");
        boolean console = term.isEmpty() && value(environment, "OS").equals("windows_nt");
        boolean dumb = term.equals("dumb") || term.equals("unknown") || (term.isEmpty() && !console);
        ColourDepth colours = console ? ColourDepth.TRUECOLOR : depth(term, value(environment, "COLORTERM"));
        boolean noColour = dumb || !value(environment, "NO_COLOR").isEmpty();
        return new Capabilities(
                noColour ? ColourDepth.NONE : colours, console || isUtf8(environment), !dumb, term.equals("linux"));
    }

    public Capabilities withColours(ColourDepth depth) {
        return new Capabilities(depth, unicode, fullScreen, consoleFont);
    }

    public Capabilities withUnicode(boolean allowed) {
        return new Capabilities(colours, allowed, fullScreen, consoleFont);
    }

    private static ColourDepth depth(String term, String colorTerm) {
        if (term.startsWith("vt1") || term.startsWith("vt2") || term.endsWith("-mono") || term.endsWith("-m")) {
            return ColourDepth.NONE;
        }
        // GNU Screen passes on the outer terminal's COLORTERM, but by default not its colours.
        boolean direct = colorTerm.equals("truecolor") || colorTerm.equals("24bit") || term.endsWith("-direct");
        if (direct && !term.startsWith("screen") && !term.equals("linux")) {
            return ColourDepth.TRUECOLOR;
        }
        return term.contains("256color") ? ColourDepth.ANSI256 : ColourDepth.ANSI16;
    }

    private static boolean isUtf8(Map<String, String> environment) {
        for (String name : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
            String locale = value(environment, name);
            if (!locale.isEmpty()) {
                return locale.contains("utf-8") || locale.contains("utf8");
            }
        }
        return false;
    }

    private static String value(Map<String, String> environment, String name) {
        return environment.getOrDefault(name, "").toLowerCase(Locale.ROOT);
    }
}
