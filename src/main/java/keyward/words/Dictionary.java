package keyward.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The words the game accepts, and the common ones among them that it may show of its own accord. Immutable and
 * thread-safe. Words and queries are lower-case a-z, and results are alphabetical.
 */
public final class Dictionary {
    static final String ACCEPTED_RESOURCE = "accepted.kwd";
    static final String COMMON_RESOURCE = "common.kwd";

    private final Automaton accepted;
    private final Automaton common;
    private final Automaton added;
    private final Set<String> removed;
    private final boolean edited;

    private Dictionary(Automaton accepted, Automaton common, Collection<String> added, Collection<String> removed) {
        this.accepted = accepted;
        this.common = common;
        this.added = Automaton.compile(added);
        this.removed = new HashSet<>(removed);
        edited = removed.stream().anyMatch(accepted::contains)
                || added.stream().anyMatch(word -> !accepted.contains(word) && !this.removed.contains(word));
    }

    /** Loads the game's own dictionary. Each call loads it again, so keep the result. */
    public static Dictionary shipped() {
        return new Dictionary(shippedAutomaton(), resource(COMMON_RESOURCE), Set.of(), Set.of());
    }

    /** Loads every word the shipped dictionary accepts. */
    static Automaton shippedAutomaton() {
        return resource(ACCEPTED_RESOURCE);
    }

    /**
     * The shipped words with a player's changes, at a cost that depends only on their size. A word in both is removed.
     * Adding a word makes it accepted but not common.
     *
     * @throws IllegalArgumentException if {@link Automaton#compile} refuses the added words
     */
    public Dictionary with(Collection<String> added, Collection<String> removed) {
        return new Dictionary(accepted, common, added, removed);
    }

    /** Whether it accepts other words than the shipped dictionary does. */
    public boolean edited() {
        return edited;
    }

    public boolean contains(String word) {
        return (accepted.contains(word) || added.contains(word)) && isKept(word);
    }

    /** Whether the prefix is or can become a word spelt from the rack. The rack still holds the prefix's letters. */
    public boolean canComplete(String prefix, String rack) {
        return accepted.anyFromRack(prefix, rack, this::isKept) || added.anyFromRack(prefix, rack, this::isKept);
    }

    /** Every word the rack can spell. Some may be obscure or offensive, so the game never offers these unasked. */
    public List<String> fromRack(String rack) {
        return merged(accepted.fromRack(rack), added.fromRack(rack));
    }

    /** Every word that fits the pattern, with the same caution as {@link #fromRack}. */
    public List<String> matching(String pattern) {
        return merged(accepted.matching(pattern), added.matching(pattern));
    }

    /** The common, inoffensive words that the rack can spell. */
    public List<String> commonFromRack(String rack) {
        return kept(common.fromRack(rack));
    }

    /** The common, inoffensive words, to walk through. Check each with {@link #isKept}. */
    public Automaton common() {
        return common;
    }

    /** The shipped and the added words, to walk through. Check each with {@link #isKept}. */
    public List<Automaton> accepted() {
        return List.of(accepted, added);
    }

    private List<String> merged(List<String> first, List<String> second) {
        return kept(Stream.concat(first.stream(), second.stream())
                .sorted()
                .distinct()
                .toList());
    }

    private List<String> kept(List<String> words) {
        return words.stream().filter(this::isKept).toList();
    }

    /** False for a word that the player has removed. */
    public boolean isKept(String word) {
        return !removed.contains(word);
    }

    private static Automaton resource(String name) {
        try (InputStream in = Dictionary.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new WordFileException("it is missing");
            }
            return Automaton.fromBytes(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException("cannot load " + name + " (" + e.getMessage() + "); rebuild Keyward", e);
        }
    }
}
