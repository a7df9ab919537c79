package keyward.spell;

import java.util.ArrayList;
import java.util.List;
import keyward.rules.Monster;
import keyward.words.Automaton;

/**
 * Walks a set of words and the monsters in view together, letter by letter, and finds each way to spell a word: each
 * letter is lent by a monster in reach or paid by the rack. It only proposes; {@link Spell#action} is the judge. As a sequence of characters, it is the word so far.
 */
public final class ThreadSearch implements CharSequence {
    /** Bounds the wait in a crowd that only a dungeon file could gather. A standard floor needs far less. */
    private static final int MOST_STEPS = 400_000;

    /** Told of each spelling found, which it may read off the search. */
    public interface Visitor {
        /** Says whether to go on. */
        boolean found(ThreadSearch spelling);
    }

    private final Targets targets;
    private final Caster caster;

    /** For each letter, the targets that can lend it. */
    private final long[] lenders = new long[26];

    /** The targets that ignore some words. */
    private long choosy;

    private int lendable;
    private int mostStruck = Targets.MOST;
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
    private int paid;
    private int credit;

    private int stepsLeft = MOST_STEPS;

    private ThreadSearch(Targets targets, String letters, int credit, Automaton words, String prefix, Visitor visitor) {
        this.targets = targets;
        caster = targets.caster();
        this.credit = credit + caster.blanks;
        this.words = words;
        this.prefix = prefix;
        this.visitor = visitor;
        for (int target = 0; target < targets.monsters().size(); target++) {
            Monster monster = targets.monsters().get(target);
            int lent = caster.lentBy(monster);
            lendable |= lent;
            choosy |= Spell.lends(monster, Spell.MIN_LENGTH) ? 0 : 1L << target;
            for (; lent != 0; lent &= lent - 1) {
                lenders[Integer.numberOfTrailingZeros(lent)] |= 1L << target;
            }
        }
        for (int i = 0; i < letters.length(); i++) {
            rack[letters.charAt(i) - 'a']++;
            inRack |= 1 << (letters.charAt(i) - 'a');
        }
    }

    /** Visits every spelling of every word with a prefix, those that strike nothing included. Says whether it got to the end. */
    public static boolean visit(Targets targets, String rack, Automaton words, String prefix, Visitor visitor) {
        ThreadSearch search = new ThreadSearch(targets, rack, 0, words, prefix, visitor);
        search.extend(words.root(), Targets.PLAYER, 0);
        return search.stepsLeft > 0 && targets.monsters().size() < Targets.MOST;
    }

    /** Visits the spellings that strike one monster or none, which are far fewer. */
    public static void visitSingles(Targets targets, String rack, Automaton words, Visitor visitor) {
        ThreadSearch search = new ThreadSearch(targets, rack, 0, words, "", visitor);
        search.mostStruck = 1;
        search.extend(words.root(), Targets.PLAYER, 0);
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
        if (words.ends(state)) {
            report();
        }
        int next = words.letters(state) & (length < prefix.length() ? 1 << (prefix.charAt(length) - 'a') : -1);
        if (next == 0 || stepsLeft-- <= 0) {
            return;
        }
        long inReach =
                Long.bitCount(struck) == mostStruck ? 0 : targets.within(anchor, length + 1 - anchorPlace) & ~struck;
        boolean wild = inReach != 0 && length == 0 && caster.wildFirst;
        boolean wildEnd = inReach != 0 && caster.wildLast;
        int free = caster.freeLetters | (caster.freeDoubles && length > 0 ? 1 << (word[length - 1] - 'a') : 0);
        int payable = credit > 0 ? -1 : inRack | free;
        int place = length++;
        for (next &= wild || wildEnd ? -1 : payable | (inReach == 0 ? 0 : lendable); next != 0; next &= next - 1) {
            int letter = Integer.numberOfTrailingZeros(next);
            int after = words.next(state, letter);
            word[place] = (char) ('a' + letter);
            long lending = wild ? inReach : inReach & lenders[letter];
            for (long rest = wildEnd && words.ends(after) ? inReach : lending; rest != 0; rest &= rest - 1) {
                long target = Long.lowestOneBit(rest);
                lender[place] = Long.numberOfTrailingZeros(target);
                struck ^= target;
                if ((lending & target) != 0) {
                    extend(after, lender[place], length);
                } else {
                    report();
                }
                struck ^= target;
            }
            lender[place] = Targets.PLAYER;
            if ((free & (1 << letter)) != 0) {
                extend(after, anchor, anchorPlace);
            } else if ((payable & (1 << letter)) != 0) {
                pay(letter, after, anchor, anchorPlace);
            }
        }
        length--;
    }

    /** Goes on with a letter from the rack, or on credit if the rack has none. */
    private void pay(int letter, int state, int anchor, int anchorPlace) {
        int heldBefore = inRack;
        int owed = rack[letter]-- > 0 ? 0 : 1;
        inRack &= rack[letter] > 0 ? -1 : ~(1 << letter);
        credit -= owed;
        paid += 1 - owed;
        extend(state, anchor, anchorPlace);
        paid -= 1 - owed;
        credit += owed;
        rack[letter]++;
        inRack = heldBefore;
    }

    private void report() {
        if (stepsLeft > 0 && length >= prefix.length() && !visitor.found(this)) {
            stepsLeft = 0;
        }
    }

    /** How many letters come from the rack. */
    public int paid() {
        return paid;
    }

    @Override
    public char charAt(int index) {
        return word[index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return word().substring(start, end);
    }

    @Override
    public String toString() {
        return word();
    }

    @Override
    public int length() {
        return length;
    }

    /** The targets struck, a bit for each in the order of {@link Targets#monsters}. */
    public long struck() {
        return struck;
    }

    /** Whether the length of the word suits the caster and every monster on the thread. */
    public boolean heeded() {
        for (long rest = struck & choosy; rest != 0; rest &= rest - 1) {
            if (!Spell.lends(targets.monsters().get(Long.numberOfTrailingZeros(rest)), length)) {
                return false;
            }
        }
        return struck == 0 || caster.allows(length);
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
