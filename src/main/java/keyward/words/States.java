package keyward.words;

/**
 * The layout of an automaton in one {@code int[]}. A state is the index of its header, which holds a bit for each
 * letter that leaves it and a bit for "a word ends here". The targets follow in alphabetical order, so an arc is found
 * by counting bits and never by scanning.
 */
final class States {
    static final int ALPHABET = 26;
    static final int LETTERS = (1 << ALPHABET) - 1;
    static final int ACCEPTS = 1 << ALPHABET;
    static final int NONE = -1;

    /** The limit on states plus arcs, which keeps an automaton within 64 MB of memory. */
    static final int MAX_CELLS = 16_000_000;

    private States() {}

    static boolean accepts(int header) {
        return (header & ACCEPTS) != 0;
    }

    static int arcCount(int header) {
        return Integer.bitCount(header & LETTERS);
    }

    /** The header bit of a letter, or 0 for anything outside a-z. */
    static int bit(char letter) {
        return letter >= 'a' && letter <= 'z' ? 1 << (letter - 'a') : 0;
    }

    /** Where the arc with this bit leads. The state must have that arc. */
    static int target(int[] cells, int state, int bit) {
        return cells[state + 1 + Integer.bitCount(cells[state] & (bit - 1))];
    }

    /** The state reached by spelling the text, or {@link #NONE}. */
    static int walk(int[] cells, int from, String text) {
        int state = from;
        for (int i = 0; i < text.length(); i++) {
            int bit = bit(text.charAt(i));
            if ((cells[state] & bit) == 0) {
                return NONE;
            }
            state = target(cells, state, bit);
        }
        return state;
    }
}
