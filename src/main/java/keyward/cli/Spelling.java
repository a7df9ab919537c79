package keyward.cli;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Guesses what a mistyped word was meant to be. picocli's own guess offers anything that shares two letters. */
final class Spelling {
    private static final int MOST_EDITS = 2;

    private Spelling() {}

    /** The first of the closest words, if any is within two edits or starts with the three or more letters typed. */
    static @Nullable String nearest(String typed, Collection<String> words) {
        String word = typed.toLowerCase(Locale.ROOT);
        for (int edits = 0; edits <= Math.min(MOST_EDITS, (word.length() - 1) / 2); edits++) {
            for (String candidate : words) {
                if (within(edits, word, 0, candidate, 0) || (edits == 1 && candidate.startsWith(word))) {
                    return candidate;
                }
            }
        }
        return null;
    }

    /** An edit adds, drops or changes a letter, or swaps two neighbours. */
    private static boolean within(int edits, String a, int i, String b, int j) {
        if (i >= a.length() || j >= b.length()) {
            return Math.max(a.length() - i, b.length() - j) <= edits;
        }
        if (a.charAt(i) == b.charAt(j)) {
            return within(edits, a, i + 1, b, j + 1);
        }
        boolean swapped = a.regionMatches(i + 1, b, j, 1) && a.regionMatches(i, b, j + 1, 1);
        return edits > 0
                && (within(edits - 1, a, i + 1, b, j)
                        || within(edits - 1, a, i, b, j + 1)
                        || within(edits - 1, a, i + 1, b, j + 1)
                        || (swapped && within(edits - 1, a, i + 2, b, j + 2)));
    }
}
