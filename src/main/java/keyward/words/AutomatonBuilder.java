package keyward.words;

import java.util.Arrays;
import java.util.Collection;

/** Builds states bottom-up from sorted words. A state equal to an earlier one is reused, which makes it minimal. */
final class AutomatonBuilder {
    /** A letter adds at most one state and one arc, so this many always fit. */
    static final int MAX_LETTERS = States.MAX_CELLS / 2 - 1;

    private final String[] words;
    private final int[][] drafts = new int[Automaton.MAX_WORD_LENGTH + 1][1 + States.ALPHABET];
    private int[] cells = new int[64];
    private int used;
    private int size;

    /** An open-addressed hash set of the states so far, each stored plus one so that 0 is a free slot. */
    private int[] register = new int[64];

    private int registered;

    private AutomatonBuilder(String[] words) {
        this.words = words;
    }

    static Automaton build(Collection<String> words) {
        String[] sorted = words.toArray(new String[0]);
        for (String word : sorted) {
            if (word.isEmpty() || word.length() > Automaton.MAX_WORD_LENGTH) {
                throw new IllegalArgumentException("a word has 1 to " + Automaton.MAX_WORD_LENGTH + " letters");
            }
        }
        Arrays.sort(sorted);
        AutomatonBuilder builder = new AutomatonBuilder(sorted);
        int root = builder.state(0, sorted.length, 0);
        return new Automaton(Arrays.copyOf(builder.cells, builder.used), root, builder.size);
    }

    /** The state for a range of words that share their first {@code depth} letters. */
    private int state(int from, int to, int depth) {
        int[] draft = drafts[depth];
        int header = 0;
        int length = 1;
        int next = from;
        while (next < to && words[next].length() == depth) {
            header = States.ACCEPTS;
            next++;
        }
        if (States.accepts(header) && ++size > Automaton.MAX_WORDS) {
            throw new IllegalArgumentException("more than " + Automaton.MAX_WORDS + " words");
        }
        while (next < to) {
            int first = next;
            char letter = words[first].charAt(depth);
            if (States.bit(letter) == 0) {
                throw new IllegalArgumentException("a word has only the letters a-z");
            }
            while (next < to && words[next].charAt(depth) == letter) {
                next++;
            }
            header |= States.bit(letter);
            draft[length++] = state(first, next, depth + 1);
        }
        draft[0] = header;
        return intern(draft, length);
    }

    private int intern(int[] draft, int length) {
        int slot = slot(draft, 0);
        if (register[slot] != 0) {
            return register[slot] - 1;
        }
        int state = used;
        used += length;
        if (used > States.MAX_CELLS) {
            throw new IllegalArgumentException("more than " + States.MAX_CELLS + " states and arcs");
        }
        if (used > cells.length) {
            cells = Arrays.copyOf(cells, cells.length * 2);
        }
        System.arraycopy(draft, 0, cells, state, length);
        register[slot] = state + 1;
        if (++registered * 2 > register.length) {
            growRegister();
        }
        return state;
    }

    private void growRegister() {
        register = new int[register.length * 2];
        for (int state = 0; state < used; state += 1 + States.arcCount(cells[state])) {
            register[slot(cells, state)] = state + 1;
        }
    }

    /** The slot that holds a state equal to this one, or else the free slot where it belongs. */
    private int slot(int[] source, int state) {
        int length = 1 + States.arcCount(source[state]);
        long hash = 0;
        for (int i = 0; i < length; i++) {
            hash = (hash + source[state + i]) * 0x9E3779B97F4A7C15L;
        }
        int mask = register.length - 1;
        int slot = (int) (hash >>> 32) & mask;
        while (register[slot] != 0) {
            int known = register[slot] - 1;
            if (cells[known] == source[state]
                    && Arrays.equals(cells, known, known + length, source, state, state + length)) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
