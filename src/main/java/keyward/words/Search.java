package keyward.words;

import java.util.function.Predicate;

/**
 * One alphabetical walk over an automaton. Each word found goes to the visitor, which returns false to stop the walk.
 * Every method returns whether the walk ran to its end.
 */
final class Search {
    private final int[] cells;
    private final Predicate<String> visitor;
    private final char[] word = new char[Automaton.MAX_WORD_LENGTH];
    private final int[] supply = new int[States.ALPHABET];

    Search(int[] cells, Predicate<String> visitor) {
        this.cells = cells;
        this.visitor = visitor;
    }

    boolean rack(int root, String prefix, String rack) {
        int available = 0;
        for (int i = 0; i < rack.length(); i++) {
            char letter = rack.charAt(i);
            if (States.bit(letter) != 0) {
                supply[letter - 'a']++;
                available |= States.bit(letter);
            }
        }
        return spellAfter(root, prefix, available);
    }

    boolean pattern(int root, String pattern) {
        return match(root, 0, pattern);
    }

    private boolean spellAfter(int root, String prefix, int available) {
        int state = States.walk(cells, root, prefix);
        if (state == States.NONE) {
            return true;
        }
        int left = available;
        for (int i = 0; i < prefix.length(); i++) {
            word[i] = prefix.charAt(i);
            if (--supply[word[i] - 'a'] < 0) {
                return true;
            }
            left = afterUsing(word[i] - 'a', left);
        }
        return visit(state, prefix.length()) && spell(state, prefix.length(), left);
    }

    private boolean spell(int state, int length, int available) {
        for (int choices = cells[state] & available; choices != 0; choices &= choices - 1) {
            int letter = Integer.numberOfTrailingZeros(choices);
            int next = States.target(cells, state, 1 << letter);
            word[length] = (char) ('a' + letter);
            supply[letter]--;
            int left = afterUsing(letter, available);
            if (!visit(next, length + 1) || ((cells[next] & left) != 0 && !spell(next, length + 1, left))) {
                return false;
            }
            supply[letter]++;
        }
        return true;
    }

    /** Clears the letter's bit once its supply is 0. A branch here would often be mispredicted. */
    private int afterUsing(int letter, int available) {
        return available ^ (((supply[letter] - 1) >>> 31) << letter);
    }

    private boolean match(int state, int length, String pattern) {
        if (length == pattern.length()) {
            return visit(state, length);
        }
        char wanted = pattern.charAt(length);
        int allowed = wanted == '_' ? States.LETTERS : States.bit(wanted);
        for (int choices = cells[state] & allowed; choices != 0; choices &= choices - 1) {
            int letter = Integer.numberOfTrailingZeros(choices);
            word[length] = (char) ('a' + letter);
            if (!match(States.target(cells, state, 1 << letter), length + 1, pattern)) {
                return false;
            }
        }
        return true;
    }

    private boolean visit(int state, int length) {
        return !States.accepts(cells[state]) || visitor.test(new String(word, 0, length));
    }
}
