package keyward.storage;

/** Makes text from files and file names safe to send to a terminal. */
public final class Printable {
    private static final int QUOTED_LENGTH = 40;

    private Printable() {}

    /** The text with {@code ?} for each control code, line break and direction mark. */
    public static String of(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            int type = Character.getType(text.charAt(i));
            boolean controls = type == Character.CONTROL
                    || type == Character.FORMAT
                    || type == Character.LINE_SEPARATOR
                    || type == Character.PARAGRAPH_SEPARATOR;
            safe.append(controls ? '?' : text.charAt(i));
        }
        return safe.toString();
    }

    /** The text, ending in dots if it had to be cut to fit. */
    public static String cut(String text, int length) {
        return of(text.length() <= length ? text : text.substring(0, length - 3) + "...");
    }

    public static String quoted(String text) {
        return "\"" + cut(text, QUOTED_LENGTH) + "\"";
    }
}
