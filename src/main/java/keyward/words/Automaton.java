package keyward.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/**
 * An immutable set of words, held as an acyclic automaton that shares prefixes and suffixes.
 *
 * <p>Words and queries are lower-case a-z; any other character matches nothing. Results are alphabetical. The limits
 * hold for loaded files too, so they bound the time and memory of every query.
 */
public final class Automaton {
    public static final int MAX_WORD_LENGTH = 64;
    public static final int MAX_WORDS = 1_000_000;

    private final int[] cells;
    private final int root;
    private final int size;

    Automaton(int[] cells, int root, int size) {
        this.cells = cells;
        this.root = root;
        this.size = size;
    }

    /**
     * Builds the minimal automaton of these words, which may repeat and come in any order. Whatever {@link WordList}
     * returns is accepted.
     *
     * @throws IllegalArgumentException if a word is not 1 to 64 letters a-z, or the list is past a limit
     */
    public static Automaton compile(Collection<String> words) {
        return AutomatonBuilder.build(words);
    }

    /**
     * Loads a compiled file.
     *
     * @throws WordFileException if it is not a compiled dictionary, is damaged or is past a limit
     */
    public static Automaton read(Path file) throws IOException {
        return fromBytes(WordFiles.read(file));
    }

    /** Loads the content of a compiled file. */
    public static Automaton fromBytes(byte[] file) throws WordFileException {
        return CompiledFile.read(file);
    }

    /** The content of this automaton's compiled file. */
    public byte[] toBytes() {
        return CompiledFile.write(cells, root);
    }

    /** The number of words. */
    public int size() {
        return size;
    }

    public boolean contains(String word) {
        int state = States.walk(cells, root, word);
        return state != States.NONE && States.accepts(cells[state]);
    }

    /** Whether some word starts with, or is, this text. */
    public boolean hasPrefix(String prefix) {
        return size > 0 && States.walk(cells, root, prefix) != States.NONE;
    }

    /** The words that use each letter no more often than the rack holds it. */
    public List<String> fromRack(String rack) {
        List<String> words = new ArrayList<>();
        new Search(cells, words::add).rack(root, "", rack);
        return words;
    }

    /** The words that fit a pattern such as {@code _a_e}, where {@code _} is any one letter. */
    public List<String> matching(String pattern) {
        List<String> words = new ArrayList<>();
        new Search(cells, words::add).pattern(root, pattern);
        return words;
    }

    /** Where a walk through the words starts. Such a state means nothing to any other automaton. */
    public int root() {
        return root;
    }

    /** The letters that can follow in a state, with bit 0 for a. */
    public int letters(int state) {
        return cells[state] & States.LETTERS;
    }

    /** The state after one of its {@link #letters}, given by its number from 0. */
    public int next(int state, int letter) {
        return States.target(cells, state, 1 << letter);
    }

    /** Whether the letters that led to a state are a word. */
    public boolean ends(int state) {
        return States.accepts(cells[state]);
    }

    /** Whether a wanted word starts with the prefix and can be spelt, prefix included, from the rack. */
    boolean anyFromRack(String prefix, String rack, Predicate<String> wanted) {
        return !new Search(cells, wanted.negate()).rack(root, prefix, rack);
    }

    /** States plus arcs. */
    int cellCount() {
        return cells.length;
    }
}
