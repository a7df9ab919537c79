package keyward.spell;

import keyward.rules.Monster;
import keyward.words.Automaton;

/**
 * Something that changes how words are spelt or what they do. Each overrides only what it changes. Modifiers apply in
 * order, each to what the one before it made.
 */
public interface Modifier {
    /** The letters that need no payment. */
    default String freeLetters() {
        return "";
    }

    /** Whether a letter that repeats the one before it needs no payment. */
    default boolean freeDoubles() {
        return false;
    }

    /** How many of a word's letters the rack may lack. */
    default int blanks() {
        return 0;
    }

    /** Whether any monster can lend a word's first letter. */
    default boolean wildFirst() {
        return false;
    }

    /** Whether any monster can lend a word's last letter. */
    default boolean wildLast() {
        return false;
    }

    /** The other letters that a monster with this one can lend. */
    default String alsoLends(char letter) {
        return "";
    }

    default int shortestWord() {
        return Spell.MIN_LENGTH;
    }

    default int longestWord() {
        return Automaton.MAX_WORD_LENGTH;
    }

    /** How many letters on a monster's must come, from the player if it is the first and else from the one before. */
    default int hop(int letters, boolean first, Monster to) {
        return letters;
    }

    /** Whether a word has a shape that this rewards. A search for the best word tries some of each shape. */
    default boolean suits(CharSequence word, Caster caster) {
        return false;
    }

    /** Changes the spell of a word that strikes. */
    default Spell modify(Spell spell) {
        return spell;
    }

    /** Whether a sleeper that a word hurts leaves its pack asleep. */
    default boolean quiet() {
        return false;
    }

    /** Does more on the floor, once the thread's own monsters have been struck. */
    default void after(Strike strike) {}
}
