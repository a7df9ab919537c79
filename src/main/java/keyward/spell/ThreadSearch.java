package keyward.spell;

import java.util.ArrayList;
import java.util.List;
import keyward.words.Automaton;

/**
 * Walks a set of words and the monsters in view together, letter by letter, and finds each way to spell a word: each
 * letter is lent by a monster in reach or paid by the rack. It only proposes; {@link Spell#action} is the judge.
 */
public final class ThreadSearch {
    /** Bounds the wait in a crowd that only a dungeon file could gather. A standard floor needs far less. */
    private static final int MOST_STEPS = 400_000;

    /** Told of each spelling found, which it may read off the search. */
    public interface Visitor {
        /** Says whether to go on. */
        boolean found(ThreadSearch spelling);
    }

    private final Targets targets;
    private final int[] targetLetters;
    private final int[] rack = new int[26];
    private final Automaton words;
    private final String prefix;
    private final Visitor visitor;

    // The spelling so far.
    private final char[] word = new char[Automaton.MAX_WORD_LENGTH];
    private final int[] lender = new int[Automaton.MAX_WORD_LENGTH];
    private int length;
    private long struck;
    private int inRack;
    private int credit;

    private int stepsLeft = MOST_STEPS;

    private ThreadSearch(Targets targets, String letters, int credit, Automaton words, String prefix, Visitor visitor) {
        this.targets = targets;
        this.credit = credit;
        this.words = words;
        this.prefix = prefix;
        this.visitor = visitor;
        targetLetters = targets.monsters().stream()
                .mapToInt(monster -> monster.letter() - 'a')
                .toArray();
        for (int i = 0; i < letters.length(); i++) {
            rack[letters.charAt(i) - 'a']++;
            inRack |= 1 << (letters.charAt(i) - 'a');
        }
    }

    /** Visits every spelling of every word with a prefix, those that strike nothing included. */
    public static void visit(Targets targets, String rack, Automaton words, String prefix, Visitor visitor) {
        new ThreadSearch(targets, rack, 0, words, prefix, visitor).extend(words.root(), Targets.PLAYER, 0);
    }

    /** The threads of one text, which need not be a word, if the rack may fall short by {@code credit} letters. */
    public static List<List<Link>> threads(Targets targets, String rack, String text, int credit) {
        List<List<Link>> threads = new ArrayList<>();
        if (!text.isEmpty() && text.length() <= Automaton.MAX_WORD_LENGTH) {
            Automaton one = Automaton.compile(List.of(text));
            new ThreadSearch(
                            targets,
                            rack,
                            credit,
                            one,
                            "",
                            found -> threads.add(found.thread()) && threads.size() < 1000)
                    .extend(one.root(), Targets.PLAYER, 0);
        }
        return threads;
    }

    /** The last monster struck is {@code anchor}, at {@code anchorPlace}. */
    private void extend(int state, int anchor, int anchorPlace) {
        if (stepsLeft-- <= 0) {
            return;
        }
        if (words.ends(state) && length >= prefix.length() && !visitor.found(this)) {
            stepsLeft = 0;
        }
        int next = words.letters(state) & (length < prefix.length() ? 1 << (prefix.charAt(length) - 'a') : -1);
        long inReach = next == 0 ? 0 : targets.within(anchor, length + 1 - anchorPlace) & ~struck;
        for (; inReach != 0; inReach &= inReach - 1) {
            int target = Long.numberOfTrailingZeros(inReach);
            int letter = targetLetters[target];
            if ((next & (1 << letter)) != 0) {
                struck ^= 1L << target;
                append(letter, target);
                extend(words.next(state, letter), target, length);
                length--;
                struck ^= 1L << target;
            }
        }
        for (int payable = credit > 0 ? next : next & inRack; payable != 0; payable &= payable - 1) {
            int letter = Integer.numberOfTrailingZeros(payable);
            int heldBefore = inRack;
            int owed = rack[letter]-- > 0 ? 0 : 1;
            inRack &= rack[letter] > 0 ? -1 : ~(1 << letter);
            credit -= owed;
            append(letter, Targets.PLAYER);
            extend(words.next(state, letter), anchor, anchorPlace);
            length--;
            credit += owed;
            rack[letter]++;
            inRack = heldBefore;
        }
    }

    private void append(int letter, int from) {
        word[length] = (char) ('a' + letter);
        lender[length++] = from;
    }

    public int length() {
        return length;
    }

    /** The targets struck, a bit for each in the order of {@link Targets#monsters}. */
    public long struck() {
        return struck;
    }

    /** Whether the word is long enough for every monster on the thread. */
    public boolean heeded() {
        for (long rest = struck; rest != 0; rest &= rest - 1) {
            if (!Spell.lends(targets.monsters().get(Long.numberOfTrailingZeros(rest)), length)) {
                return false;
            }
        }
        return true;
    }

    public String word() {
        return new String(word, 0, length);
    }

    public List<Link> thread() {
        List<Link> thread = new ArrayList<>(Long.bitCount(struck));
        for (int i = 0; i < length; i++) {
            if (lender[i] != Targets.PLAYER) {
                thread.add(targets.link(lender[i], i + 1));
            }
        }
        return thread;
    }
}
