package keyward.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A list of one word a line, in any order and case, with {@code #} comments. Lists made for other programs often have
 * more on a line, and where it is plain which part is the word, the rest is left out.
 */
public final class WordList {
    private static final int QUOTED_LENGTH = 40;
    private static final int EXAMPLES = 3;

    private static final Pattern ACCENTS = Pattern.compile("\\p{Mn}");

    /** Each finds the word in one kind of line. None takes "ice cream" or "cat, dog" for a word with a note. */
    private static final List<Pattern> LINES_WITH_EXTRAS = List.of(
            // A spelling checker's flags: cat/SM
            Pattern.compile("([a-zA-Z]++)/(?![a-z]{2,}$)\\S++(?:\\s.*)?"),
            // A count or score after the word, or a spreadsheet's empty cells: cat 120, "cat",3 or cat,,
            Pattern.compile("\"?([a-zA-Z]++)\"?(?:[\\s,;:|=]++(?:\"?-?\\d.*)?)?"),
            // A rank or count before it: 12. cat
            Pattern.compile("\\d++[.)]?[\\s,;]++([a-zA-Z]++)(?:[\\s,;]++[\\d.]++)*+"),
            // A definition after a word in capitals: CAT a small pet
            Pattern.compile("([A-Z]{2,}+)\\s++.*[a-z].*"),
            // A definition after a colon, a dash or a tab: cat: a small pet
            Pattern.compile("([a-zA-Z]++)(?: ?: | [-=\u2013\u2014] |\\t[^\\t ]++ ).+"));

    private final Set<String> words = new LinkedHashSet<>();
    private final List<String> skippedExamples = new ArrayList<>();
    private String trimmedExample = "";
    private int letters;
    private int skipped;
    private int trimmed;

    private WordList() {}

    /**
     * Reads a list. Blank lines, comments and repeats are dropped silently.
     *
     * @throws WordFileException if the list is past a limit
     */
    public static WordList parse(String text) throws WordFileException {
        WordList list = new WordList();
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            list.addLine(entry(lines.next()), number);
        }
        return list;
    }

    /** The distinct words, in lower case, without accents, and in the list's order. */
    public List<String> words() {
        return List.copyOf(words);
    }

    /** How many lines gave no word, other than blank lines and comments. */
    public int skippedLines() {
        return skipped;
    }

    /** One line of printable ASCII that sums up what was left out, or null if nothing was. */
    public @Nullable String leftOut() {
        List<String> parts = new ArrayList<>();
        if (trimmed > 0) {
            parts.add("kept only the word on " + lines(trimmed) + " (" + trimmedExample + ")");
        }
        if (skipped > 0) {
            String more = skipped > EXAMPLES ? "; and " + (skipped - EXAMPLES) + " more" : "";
            parts.add("skipped " + lines(skipped) + " (" + String.join("; ", skippedExamples) + more + ")");
        }
        return parts.isEmpty() ? null : String.join(" and ", parts);
    }

    private static String lines(int count) {
        return count + (count == 1 ? " line" : " lines");
    }

    private void addLine(String entry, int number) throws WordFileException {
        String unaccented = onlyLetters(entry)
                ? entry
                : ACCENTS.matcher(Normalizer.normalize(entry, Normalizer.Form.NFD))
                        .replaceAll("");
        String word = onlyLetters(unaccented) ? unaccented : wordAmongExtras(unaccented);
        if (word == null || word.length() > Automaton.MAX_WORD_LENGTH) {
            if (++skipped <= EXAMPLES) {
                skippedExamples.add("line " + number + ": " + reason(unaccented));
            }
            return;
        }
        if (word.length() < unaccented.length() && ++trimmed == 1) {
            trimmedExample =
                    "line " + number + ": " + quote(word.toLowerCase(Locale.ROOT)) + " from " + quote(unaccented);
        }
        if (!word.isEmpty() && words.add(word.toLowerCase(Locale.ROOT))) {
            letters += word.length();
            requireWithin(words.size(), Automaton.MAX_WORDS, "words");
            requireWithin(letters, AutomatonBuilder.MAX_LETTERS, "letters");
        }
    }

    private static @Nullable String wordAmongExtras(String entry) {
        for (Pattern kind : LINES_WITH_EXTRAS) {
            Matcher line = kind.matcher(entry);
            if (line.matches()) {
                return line.group(1);
            }
        }
        return null;
    }

    private static void requireWithin(int count, int limit, String things) throws WordFileException {
        if (count > limit) {
            throw new WordFileException("the list has more than the limit of " + limit + " " + things);
        }
    }

    /** The line without its comment and outer spaces. A comment starts the line or follows a space. */
    private static String entry(String line) {
        int end = line.indexOf('#');
        if (end < 0 || (end > 0 && !isBlank(line.charAt(end - 1)))) {
            end = line.length();
        }
        int start = 0;
        while (start < end && isBlank(line.charAt(start))) {
            start++;
        }
        while (start < end && isBlank(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(start, end);
    }

    /** Spaces of every kind, and invisible marks such as the byte-order mark. */
    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    private static boolean onlyLetters(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (!isLetter(word.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static String reason(String entry) {
        if (entry.indexOf('\uFFFD') >= 0 || entry.indexOf('\0') >= 0) {
            return "not UTF-8 text, so save the list as UTF-8";
        }
        for (int i = 0; i < entry.length(); i++) {
            int c = entry.codePointAt(i);
            if (c == ' ' || c == '\t') {
                return quote(entry) + " is more than one word";
            }
            if (!isLetter(c)) {
                String name = isPrintable(c) ? "\"" + (char) c + "\"" : String.format(Locale.ROOT, "U+%04X", c);
                return quote(entry) + " has " + name + ", which is not a letter a-z";
            }
        }
        return quote(entry) + " is longer than " + Automaton.MAX_WORD_LENGTH + " letters";
    }

    private static String quote(String entry) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < Math.min(entry.length(), QUOTED_LENGTH); i++) {
            quoted.append(isPrintable(entry.charAt(i)) ? entry.charAt(i) : '?');
        }
        return quoted.append(entry.length() > QUOTED_LENGTH ? "...\"" : "\"").toString();
    }

    private static boolean isPrintable(int c) {
        return c >= ' ' && c <= '~';
    }
}
