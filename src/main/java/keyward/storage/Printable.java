package keyward.storage;

import java.util.regex.Pattern;

/** Makes text from files and file names safe to send to a terminal. */
public final class Printable {
    private static final int QUOTED_LENGTH = 40;

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private Printable() {}

    /** The text with {@code ?} for each control code, line break and direction mark. */
    public static String of(String text) {
        return CONTROLS.matcher(text).replaceAll("?");
    }

    /** The text, ending in dots if it had to be cut to fit. */
    public static String cut(String text, int length) {
        return of(text.length() <= length ? text : text.substring(0, length - 3) + "...");
    }

    public static String quoted(String text) {
        return "\"" + cut(text, QUOTED_LENGTH) + "\"";
    }
}
