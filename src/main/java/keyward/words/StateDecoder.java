package keyward.words;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Reads what {@link StateEncoder} wrote, trusting none of it. A state gets its number only after all it leads to, so no
 * file can describe a cycle.
 */
final class StateDecoder {
    private final byte[] in;
    private final int[] cells;
    private final int[] positions = new int[StateEncoder.SECTIONS];
    private final int[] ends = new int[StateEncoder.SECTIONS];
    private int used;

    // By number, for each shared state: its index, its words and the length of the longest.
    private final int[] sharedStates;
    private final int[] sharedWords;
    private final byte[] sharedLongest;
    private int shared;

    // The same two measures for the state that was read last.
    private int words;
    private int longest;

    private StateDecoder(byte[] in, int cellCount) {
        this.in = in;
        cells = new int[cellCount];
        // Two arcs lead to each shared state, so it accounts for three cells.
        sharedStates = new int[cellCount / 3];
        sharedWords = new int[sharedStates.length];
        sharedLongest = new byte[sharedStates.length];
    }

    static Automaton decode(byte[] in, int cellCount) throws WordFileException {
        StateDecoder decoder = new StateDecoder(in, cellCount);
        decoder.readSectionTable();
        int root = decoder.state(0);
        require(decoder.used == cellCount, "it has fewer states than it says");
        require(Arrays.equals(decoder.positions, decoder.ends), "it has data that belongs to no state");
        require(!States.accepts(decoder.cells[root]), "it holds an empty word");
        return new Automaton(decoder.cells, root, decoder.words);
    }

    private void readSectionTable() throws WordFileException {
        ByteBuffer table = ByteBuffer.wrap(in);
        int start = StateEncoder.TABLE_BYTES;
        for (int section = 0; section < ends.length; section++) {
            positions[section] = start;
            ends[section] = table.getInt();
            require(ends[section] >= start, "its sections overlap");
            start = ends[section];
        }
        require(start == in.length, "its sections are not the stated size");
    }

    private int state(int depth) throws WordFileException {
        require(depth <= Automaton.MAX_WORD_LENGTH, "a word is too long");
        int shape = next(StateEncoder.SHAPES);
        int state = used;
        int end = state + 1 + (shape & StateEncoder.VALUE);
        require(end <= cells.length, "it has more states than it says");
        used = end;
        int total = (shape & StateEncoder.STATE_ACCEPTS) == 0 ? 0 : 1;
        int letters = 0;
        int header = total * States.ACCEPTS;
        int height = 0;
        for (int cell = state + 1; cell < end; cell++) {
            int arc = next(StateEncoder.SHAPES);
            int letter = arc & StateEncoder.VALUE;
            int bit = 1 << letter;
            require(bit > letters && bit <= States.LETTERS, "its letters are out of order or not a-z");
            letters |= bit;
            cells[cell] = (arc & StateEncoder.ARC_TO_SHARED) == 0 ? state(depth + 1) : sharedState(letter);
            total += words;
            height = Math.max(height, longest + 1);
        }
        require(total > 0 || depth == 0, "a path leads to no word");
        require(total <= Automaton.MAX_WORDS, "it has too many words");
        require(height <= Automaton.MAX_WORD_LENGTH, "a word is too long");
        cells[state] = header | letters;
        words = total;
        longest = height;
        if ((shape & StateEncoder.STATE_SHARED) != 0) {
            share(state);
        }
        return state;
    }

    private void share(int state) throws WordFileException {
        require(shared < sharedStates.length, "it has too many shared states");
        sharedStates[shared] = state;
        sharedWords[shared] = words;
        sharedLongest[shared++] = (byte) longest;
    }

    private int sharedState(int letter) throws WordFileException {
        int number = 0;
        int part;
        int shift = 0;
        do {
            part = next(letter);
            number |= (part & 0x7F) << shift;
            shift += 7;
        } while (part >= 0x80 && shift < 28);
        require(part < 0x80 && number < shared, "an arc leads to no earlier state");
        words = sharedWords[number];
        longest = sharedLongest[number];
        return sharedStates[number];
    }

    private int next(int section) throws WordFileException {
        require(positions[section] < ends[section], "it ends in the middle of a state");
        return in[positions[section]++] & 0xFF;
    }

    private static void require(boolean holds, String otherwise) throws WordFileException {
        if (!holds) {
            throw CompiledFile.damaged(otherwise);
        }
    }
}
