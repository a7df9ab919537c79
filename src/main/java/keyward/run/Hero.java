package keyward.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import org.jspecify.annotations.Nullable;

/**
 * What the player carries from floor to floor. Health itself is in the floor's state.
 *
 * @param rack lower-case letters, oldest first
 * @param boons in the order taken, with repeats
 * @param spent one entry for each use of a boon since the last new floor
 * @param words the true words learnt
 * @param cast each word that has been cast, in order
 */
public record Hero(
        int maxHealth, String rack, List<Boon> boons, List<Boon> spent, List<TrueWord> words, List<String> cast) {
    private static final int RACK_SIZE = 7;

    public Hero {
        boons = List.copyOf(boons);
        spent = List.copyOf(spent);
        words = List.copyOf(words);
        cast = List.copyOf(cast);
    }

    static Hero emptyHanded(int health) {
        return new Hero(health, "", List.of(), List.of(), List.of(), List.of());
    }

    public boolean hasCast(String word) {
        return cast.contains(word);
    }

    public boolean has(Boon boon) {
        return boons.contains(boon);
    }

    public int rackSize() {
        return RACK_SIZE + distinctBoons().stream().mapToInt(Boon::rackSpace).sum();
    }

    public int usesLeft(Boon boon) {
        return boon.uses() * Collections.frequency(boons, boon) - Collections.frequency(spent, boon);
    }

    /** The boons that are actions, each once, in the order taken. */
    public List<Boon> actions() {
        return distinctBoons().stream().filter(boon -> boon.uses() > 0).toList();
    }

    /** Each boon once, in the order taken, which is the order in which they modify a spell. */
    public List<Boon> distinctBoons() {
        return boons.stream().distinct().toList();
    }

    /** The true word that this is, if it has been learnt. Until then it is an ordinary word. */
    public @Nullable TrueWord trueWord(String word) {
        TrueWord named = TrueWords.named(word);
        return named != null && words.contains(named) ? named : null;
    }

    Hero withMaxHealth(int newMaximum) {
        return new Hero(newMaximum, rack, boons, spent, words, cast);
    }

    public Hero withRack(String newRack) {
        return new Hero(maxHealth, newRack, boons, spent, words, cast);
    }

    Hero taking(Boon boon) {
        return new Hero(maxHealth, rack, plus(boons, boon), spent, words, cast);
    }

    Hero using(Boon boon) {
        return new Hero(maxHealth, rack, boons, plus(spent, boon), words, cast);
    }

    Hero casting(String word) {
        return hasCast(word) ? this : new Hero(maxHealth, rack, boons, spent, words, plus(cast, word));
    }

    Hero rested() {
        return new Hero(maxHealth, rack, boons, List.of(), words, cast);
    }

    Hero learning(TrueWord word) {
        return words.contains(word) ? this : new Hero(maxHealth, rack, boons, spent, plus(words, word), cast);
    }

    static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(item);
        return longer;
    }
}
