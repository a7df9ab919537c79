package keyward.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import keyward.generation.TrueWord;

/**
 * What the player carries from floor to floor. Health itself is in the floor's state.
 *
 * @param rack lower-case letters, oldest first
 * @param boons in the order taken, with repeats
 * @param spent one entry for each use of a boon since the last new floor
 * @param words the true words learnt
 */
public record Hero(int maxHealth, String rack, List<Boon> boons, List<Boon> spent, List<TrueWord> words) {
    private static final int RACK_SIZE = 7;

    public Hero {
        boons = List.copyOf(boons);
        spent = List.copyOf(spent);
        words = List.copyOf(words);
    }

    public boolean has(Boon boon) {
        return boons.contains(boon);
    }

    public int rackSize() {
        return RACK_SIZE + (has(Boon.SATCHEL) ? Boon.SATCHEL_LETTERS.length() : 0);
    }

    public int usesLeft(Boon boon) {
        return boon.uses() * Collections.frequency(boons, boon) - Collections.frequency(spent, boon);
    }

    /** The boons that are actions, each once, in the order taken. */
    public List<Boon> actions() {
        List<Boon> actions = new ArrayList<>();
        for (Boon boon : boons) {
            if (boon.uses() > 0 && !actions.contains(boon)) {
                actions.add(boon);
            }
        }
        return actions;
    }

    /** The damage that an ordinary word deals. */
    public int power(String word) {
        return word.length() - Spells.MIN_LENGTH + 1 + (has(Boon.VOICE) ? 1 : 0);
    }

    public Hero withRack(String newRack) {
        return new Hero(maxHealth, newRack, boons, spent, words);
    }

    Hero taking(Boon boon) {
        return new Hero(maxHealth + (boon == Boon.HEART ? 1 : 0), rack, plus(boons, boon), spent, words);
    }

    Hero using(Boon boon) {
        return new Hero(maxHealth, rack, boons, plus(spent, boon), words);
    }

    Hero rested() {
        return new Hero(maxHealth, rack, boons, List.of(), words);
    }

    Hero learning(TrueWord word) {
        return words.contains(word) ? this : new Hero(maxHealth, rack, boons, spent, plus(words, word));
    }

    static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(item);
        return longer;
    }
}
