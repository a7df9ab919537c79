package keyward.words;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a UTF-8 list of one word a line, in any order and case, with {@code #} comments. */
public final class WordList {
    private static final int QUOTED_LENGTH = 40;

    /** A line that held something other than a word. Lines count from 1, and the reason is printable ASCII. */
    public record Skipped(int line, String reason) {}

    private WordList() {}

    /**
     * The distinct words of a file, in lower case and in the file's order. Blank lines, comments and repeats are
     * dropped silently; every other line that is not a word goes to {@code skipped} as it is met.
     *
     * @throws WordFileException if the list is past a limit
     */
    public static List<String> read(Path file, Consumer<Skipped> skipped) throws IOException {
        return parse(new String(WordFiles.read(file), StandardCharsets.UTF_8), skipped);
    }

    /** As {@link #read}, for text already in memory. */
    public static List<String> parse(String text, Consumer<Skipped> skipped) throws WordFileException {
        Set<String> words = new LinkedHashSet<>();
        int letters = 0;
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String entry = entry(lines.next());
            String word = entry.toLowerCase(Locale.ROOT);
            if (!onlyLetters(word) || word.length() > Automaton.MAX_WORD_LENGTH) {
                skipped.accept(new Skipped(number, reason(entry)));
            } else if (!word.isEmpty() && words.add(word)) {
                letters += word.length();
                requireWithin(words.size(), Automaton.MAX_WORDS, "words");
                requireWithin(letters, AutomatonBuilder.MAX_LETTERS, "letters");
            }
        }
        return List.copyOf(words);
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
            if (States.bit(word.charAt(i)) == 0) {
                return false;
            }
        }
        return true;
    }

    private static String reason(String entry) {
        if (entry.indexOf('\uFFFD') >= 0 || entry.indexOf('\0') >= 0) {
            return "not UTF-8 text; save the list as UTF-8";
        }
        for (int i = 0; i < entry.length(); i++) {
            int c = entry.codePointAt(i);
            if (c == ' ' || c == '\t') {
                return quote(entry) + " is more than one word; put one on each line";
            }
            if (c > 'z' || States.bit(Character.toLowerCase((char) c)) == 0) {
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
