package keyward.storage.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyward.storage.BadFileException;

/** The slips of JSON that was typed or pasted, which Gson's lenient reading would refuse or take for something else. */
final class TypedJson {
    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019";
    private static final char NO_BREAK_SPACE = '\u00A0';
    private static final String FENCE = "```";

    static final String STRAIGHTEN = "JSON needs straight quotes (\"), not the curly quotes of a word processor";

    private TypedJson() {}

    /**
     * The text with spaces in place of no-break spaces, a comma before a closing brace, and the fence that a chat or a
     * web page puts around code. Lines and columns stay where they were.
     *
     * @throws BadFileException if a curly quote stands outside any string or comment
     */
    static String tidied(String text, Object file) throws BadFileException {
        if (!hasCurlyQuote(text)
                && text.indexOf(NO_BREAK_SPACE) < 0
                && !text.startsWith(FENCE)
                && !hasSpareComma(text)) {
            return text;
        }
        // Strings and comments are matched only so that the search passes over what they hold.
        String passedOver = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'[^'\\n]*+'|(?://|#).*|/\\*(?s:.*?)(?:\\*/|\\z)";
        String spare = NO_BREAK_SPACE + "|,(?=\\s*+})|" + FENCE + "\\w*+";
        Matcher token = Pattern.compile(passedOver + "|(?<spare>" + spare + ")|(?<curly>[" + CURLY_QUOTES + "])")
                .matcher(text);
        StringBuilder tidy = new StringBuilder(text);
        while (token.find()) {
            int curly = token.start("curly");
            if (curly >= 0) {
                long line = text.substring(0, curly + 1).lines().count();
                int column = curly - text.lastIndexOf('\n', curly);
                throw new BadFileException(
                        file, "it is not valid JSON at line " + line + " column " + column + ": " + STRAIGHTEN);
            }
            for (int at = token.start("spare"); at < token.end("spare"); at++) {
                tidy.setCharAt(at, ' ');
            }
        }
        return tidy.toString();
    }

    private static boolean hasSpareComma(String text) {
        for (int brace = text.indexOf('}'); brace >= 0; brace = text.indexOf('}', brace + 1)) {
            int before = brace - 1;
            while (before > 0 && text.charAt(before) <= ' ') {
                before--;
            }
            if (text.startsWith(",", before)) {
                return true;
            }
        }
        return false;
    }

    static boolean hasCurlyQuote(String text) {
        return CURLY_QUOTES.chars().anyMatch(quote -> text.indexOf(quote) >= 0);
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
