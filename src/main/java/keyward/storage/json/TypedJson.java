package keyward.storage.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyward.storage.BadFileException;

/** The slips of JSON that was typed or pasted, which Gson's lenient reading would take for something else. */
final class TypedJson {
    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019";
    private static final char NO_BREAK_SPACE = '\u00A0';

    static final String STRAIGHTEN = "JSON needs straight quotes (\"), not the curly quotes of a word processor";

    private TypedJson() {}

    /**
     * The text with plain spaces between its values. Gson would read a no-break space or a curly quote there as part of
     * a word without quotes.
     *
     * @throws BadFileException if a curly quote stands outside any string or comment
     */
    static String tidied(String text, Object file) throws BadFileException {
        if (!hasCurlyQuote(text) && text.indexOf(NO_BREAK_SPACE) < 0) {
            return text;
        }
        // Strings and comments are matched only so that the search passes over what they hold.
        Matcher token = Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'[^'\\n]*+'|(?://|#).*|/\\*(?s:.*?)(?:\\*/|\\z)"
                        + "|([" + CURLY_QUOTES + NO_BREAK_SPACE + "])")
                .matcher(text);
        StringBuilder tidy = new StringBuilder(text);
        while (token.find()) {
            int at = token.start(1);
            if (at >= 0 && text.charAt(at) != NO_BREAK_SPACE) {
                long line = text.substring(0, at + 1).lines().count();
                int column = at - text.lastIndexOf('\n', at);
                throw new BadFileException(
                        file, "it is not valid JSON at line " + line + " column " + column + ": " + STRAIGHTEN);
            } else if (at >= 0) {
                tidy.setCharAt(at, ' ');
            }
        }
        return tidy.toString();
    }

    static boolean hasCurlyQuote(String text) {
        for (int i = 0; i < CURLY_QUOTES.length(); i++) {
            if (text.indexOf(CURLY_QUOTES.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Why a text does not start with an object. To Gson, a wall of {@code #} is a comment, so a map can look empty. */
    static String whyNoObject(String text, boolean hasValue) {
        if (Pattern.compile("\\s*+[#.@][-#.@!+~^:=]").matcher(text).lookingAt()) {
            return "it is not JSON. A drawn map goes into a dungeon file as rows in quotes: "
                    + "{\"map\": [\"#######\", \"#@.!.+#\", \"#######\"]}";
        }
        if (hasValue) {
            return "it is not a Keyward file: it must be a JSON object in { }";
        }
        return text.isBlank() ? "it is empty" : "it is empty but for comments";
    }
}
