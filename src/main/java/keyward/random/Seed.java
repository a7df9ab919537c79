package keyward.random;

import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A 64-bit value with the text that names it. Parsing {@link #text()} always gives the same seed back. */
public final class Seed {
    public static final int MAX_LENGTH = 200;

    /** No vowels, so a code spells no word, and no look-alike characters. */
    private static final String CODE_LETTERS = "bcdfghjkmnpqrstvwxz";

    private final long value;
    private final String text;

    private Seed(long value, String text) {
        this.value = value;
        this.text = text;
    }

    public static Seed of(long number) {
        return new Seed(number, Long.toString(number));
    }

    /**
     * Reads a 64-bit integer as itself and anything else as text, ignoring case, outer spaces and Unicode normal form.
     * A control character counts as a space, so a seed is always safe to print.
     *
     * @throws IllegalArgumentException if nothing is left, or more than {@link #MAX_LENGTH} characters
     */
    public static Seed parse(String typed) {
        String text = canonical(typed);
        if (text.isEmpty()) {
            throw new IllegalArgumentException("a seed cannot be blank");
        }
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a seed can have at most " + MAX_LENGTH + " characters");
        }
        if (numeral(text)) {
            try {
                return of(Long.parseLong(text));
            } catch (NumberFormatException e) {
                // Not one number, or too large for 64 bits, so it is text.
            }
        }
        return new Seed(Rng.fold(0, text), text);
    }

    /** {@link Long#parseLong} alone would also take the digits of whichever scripts this JDK knows. */
    private static boolean numeral(String text) {
        return allWithin(text, '+', '9');
    }

    private static boolean allWithin(String text, char first, char last) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < first || text.charAt(i) > last) {
                return false;
            }
        }
        return true;
    }

    /** A short code such as {@code kqzb-twmd}, for a run that was given no seed. */
    public static Seed fresh(long entropy) {
        Rng rng = new Rng(entropy);
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            code.append(i == 4 ? "-" : "").append(CODE_LETTERS.charAt(rng.below(CODE_LETTERS.length())));
        }
        return parse(code.toString());
    }

    private static String canonical(String typed) {
        if (allWithin(typed, ' ', '~')) {
            // The normaliser is slow to load, and leaves plain ASCII as it is.
            return typed.toLowerCase(Locale.ROOT).strip();
        }
        // Lowering, raising and lowering again folds letters with uneven cases, such as the sharp s.
        String folded = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        StringBuilder printable = new StringBuilder();
        for (char c : Normalizer.normalize(folded, Normalizer.Form.NFKC).toCharArray()) {
            printable.append(controls(c) ? ' ' : c);
        }
        return printable.toString().strip();
    }

    /** A fixed list, because each JDK's own Unicode tables differ: C0, C1, line breaks and direction marks. */
    private static boolean controls(char c) {
        return Character.isISOControl(c)
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || c == 0x200e
                || c == 0x200f
                || c == 0xfeff;
    }

    public long value() {
        return value;
    }

    public String text() {
        return text;
    }

    /** The seed {@code count} places on. Seeds that follow a text seed are numbers. */
    public Seed plus(long count) {
        return count == 0 ? this : of(value + count);
    }

    public Rng stream(String purpose, int depth, long index) {
        return Rng.derive(value, purpose, depth, index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seed seed && text.equals(seed.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
