package keyward.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keyward.cli.common.UsageException;

/** The arguments as they were typed. One that lost characters on its way into Java would silently be another seed. */
final class Arguments {
    /** Where keyward.cmd leaves its command line. */
    private static final String WINDOWS_LINE = "KEYWARD_ARGUMENTS";

    private Arguments() {}

    /**
     * On Windows, Java squeezes its arguments into a code page and takes {@code ?} and {@code *} for wildcards. It reads
     * variables whole, so the launcher passes the line in one.
     */
    static String[] read(String[] given, Map<String, String> variables, boolean windows) {
        String line = windows && given.length == 0 ? variables.get(WINDOWS_LINE) : null;
        if (line != null) {
            return split(line);
        }
        // Unix leaves a replacement character. Windows leaves a question mark, unless its code page is UTF-8.
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        boolean lossy = windows && !encoding.equals("UTF-8");
        for (int i = 0; i < given.length; i++) {
            if (given[i].indexOf('\uFFFD') >= 0 || (lossy && given[i].indexOf('?') >= 0)) {
                throw new UsageException("argument " + (i + 1) + " could not be read as " + encoding + " text. "
                        + (windows
                                ? "Start the game with keyward.cmd, which can pass any text"
                                : "Type it as UTF-8, under a UTF-8 locale such as LC_ALL=C.UTF-8"));
            }
        }
        return given;
    }

    /** Splits as Windows programs do: quotes group, and backslashes escape only when a quote follows them. */
    private static String[] split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        boolean quoted = false;
        int backslashes = 0;
        char previous = ' ';
        for (char c : (line + " ").toCharArray()) {
            if (c == '"') {
                word.setLength(word.length() - (backslashes + 1) / 2);
                boolean escaped = backslashes % 2 == 1;
                // Inside quotes, two quotes are one.
                boolean doubled = !quoted && previous == '"';
                if (escaped || doubled) {
                    word.append(c);
                }
                quoted ^= !escaped;
                previous = escaped ? ' ' : c;
                begun = true;
            } else if ((c == ' ' || c == '\t') && !quoted) {
                if (begun) {
                    words.add(word.toString());
                }
                word.setLength(0);
                begun = false;
                previous = c;
            } else {
                word.append(c);
                begun = true;
                previous = c;
            }
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        if (quoted) {
            throw new UsageException("the command line has a quote that is never closed");
        }
        return words.toArray(String[]::new);
    }
}
