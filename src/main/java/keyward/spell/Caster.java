package keyward.spell;

import java.util.List;
import keyward.grid.KingDistances;
import keyward.rules.Monster;
import keyward.words.Automaton;

/**
 * The player as a word finds them, with the rules of spelling that their modifiers come to. The search, the judge and
 * the refusals all ask here, so they agree.
 */
public final class Caster {

    private final String rack;
    private final String lastWord;
    private final int health;
    private final boolean unnoticed;
    final List<? extends Modifier> modifiers;

    /** A bit for each letter, from a. */
    int freeLetters;

    int blanks;
    boolean freeDoubles;
    boolean wildFirst;
    boolean wildLast;
    boolean quiet;
    private int shortestWord = Spell.MIN_LENGTH;
    private int longestWord = Automaton.MAX_WORD_LENGTH;

    public Caster(String rack, String lastWord, int health, boolean unnoticed, List<? extends Modifier> modifiers) {
        this.rack = rack;
        this.lastWord = lastWord;
        this.health = health;
        this.unnoticed = unnoticed;
        this.modifiers = modifiers;
        for (Modifier modifier : modifiers) {
            freeLetters |= bits(modifier.freeLetters());
            blanks += modifier.blanks();
            freeDoubles |= modifier.freeDoubles();
            wildFirst |= modifier.wildFirst();
            wildLast |= modifier.wildLast();
            quiet |= modifier.quiet();
            shortestWord = Math.max(shortestWord, modifier.shortestWord());
            longestWord = Math.min(longestWord, modifier.longestWord());
        }
    }

    private static int bits(String letters) {
        int bits = 0;
        for (int i = 0; i < letters.length(); i++) {
            bits |= 1 << (letters.charAt(i) - 'a');
        }
        return bits;
    }

    /** This caster for the start of a word, whose last letter so far need not be its last. */
    public Caster midWord() {
        Caster caster = new Caster(rack, lastWord, health, unnoticed, modifiers);
        caster.wildLast = false;
        return caster;
    }

    public String rack() {
        return rack;
    }

    /** The latest word that was new to the run, or empty. */
    public String lastWord() {
        return lastWord;
    }

    public int health() {
        return health;
    }

    /** Whether every monster in view is asleep. */
    public boolean unnoticed() {
        return unnoticed;
    }

    public int shortestWord() {
        return shortestWord;
    }

    public int longestWord() {
        return longestWord;
    }

    /** Whether a word of this length can strike. */
    public boolean allows(int length) {
        return length >= shortestWord && length <= longestWord;
    }

    /** Whether the letter at a place in a word, counting from 1, needs no payment. */
    public boolean free(CharSequence word, int place) {
        char letter = word.charAt(place - 1);
        return (freeLetters & (1 << (letter - 'a'))) != 0
                || (freeDoubles && place > 1 && word.charAt(place - 2) == letter);
    }

    /** The letters that a monster can lend anywhere in a word, as bits. */
    int lentBy(Monster monster) {
        int letters = 1 << (monster.letter() - 'a');
        for (Modifier modifier : modifiers) {
            letters |= bits(modifier.alsoLends(monster.letter()));
        }
        return letters;
    }

    /** Whether a monster can stand for the letter at a place in a word, wherever it is. */
    public boolean matches(Monster monster, String word, int place) {
        return (wildFirst && place == 1)
                || (wildLast && place == word.length())
                || (lentBy(monster) & (1 << (word.charAt(place - 1) - 'a'))) != 0;
    }

    /** How many letters a hop of so many tiles takes. */
    int hop(int tiles, boolean first, Monster to) {
        int letters = tiles;
        for (int i = 0; i < modifiers.size() && tiles != KingDistances.UNREACHED; i++) {
            letters = modifiers.get(i).hop(letters, first, to);
        }
        return Math.max(1, letters);
    }

    /** The letters of a word that are neither lent nor free. The links must be in order. */
    String owed(String word, List<Link> thread) {
        StringBuilder owed = new StringBuilder();
        int link = 0;
        for (int place = 1; place <= word.length(); place++) {
            if (link < thread.size() && thread.get(link).place() == place) {
                link++;
            } else if (!free(word, place)) {
                owed.append(word.charAt(place - 1));
            }
        }
        return owed.toString();
    }

    /** The letters that the rack lacks for a word, or none if blanks make up for them all. */
    public String lacks(String word, List<Link> thread) {
        String missing = Rack.missing(rack, owed(word, thread));
        return missing.length() > blanks ? missing : "";
    }
}
