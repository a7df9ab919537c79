package keyward.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import keyward.content.boons.Boon;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.content.words.TrueWord;
import org.jspecify.annotations.Nullable;

/**
 * What the player carries from floor to floor. Health itself is in the floor's state.
 *
 * @param rack lower-case letters, oldest first
 * @param boons in the order taken, with repeats
 * @param spent one entry for each use of a boon since the last new floor
 * @param words the true words learnt
 * @param cast each word that has been cast, in order
 * @param role the hero that the run started as
 */
public record Hero(
        int maxHealth,
        String rack,
        List<Boon> boons,
        List<Boon> spent,
        List<TrueWord> words,
        List<String> cast,
        HeroClass role) {
    /** How many different boons can be held. A run from before there were slots keeps all that it had. */
    public static final int SLOTS = 5;

    private static final int SMALLEST_RACK = 3;

    /** A player who is no hero in particular. */
    public Hero(
            int maxHealth, String rack, List<Boon> boons, List<Boon> spent, List<TrueWord> words, List<String> cast) {
        this(maxHealth, rack, boons, spent, words, cast, Heroes.NONE);
    }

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
        return Math.max(
                SMALLEST_RACK,
                role.rackSize()
                        + distinctBoons().stream().mapToInt(Boon::rackSpace).sum());
    }

    /** The boons that fill slots, each once, oldest first. */
    public List<Boon> slots() {
        return distinctBoons().stream().filter(Boon::fillsSlot).toList();
    }

    /** Whether taking a boon means giving up another. */
    public boolean mustSwapFor(Boon boon) {
        return boon.fillsSlot() && !has(boon) && slots().size() >= SLOTS;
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
        return boons.size() < 2 ? boons : List.copyOf(new LinkedHashSet<>(boons));
    }

    /** The true word that this is, if it has been learnt. Until then it is an ordinary word. */
    public @Nullable TrueWord trueWord(String word) {
        for (TrueWord learnt : words) {
            if (learnt.word().equals(word)) {
                return learnt;
            }
        }
        return null;
    }

    Hero withMaxHealth(int newMaximum) {
        return new Hero(newMaximum, rack, boons, spent, words, cast, role);
    }

    public Hero withRack(String newRack) {
        return new Hero(maxHealth, newRack, boons, spent, words, cast, role);
    }

    Hero taking(Boon boon) {
        return new Hero(maxHealth, rack, plus(boons, boon), spent, words, cast, role);
    }

    Hero without(Boon boon) {
        return new Hero(maxHealth, rack, minus(boons, List.of(boon)), minus(spent, List.of(boon)), words, cast, role);
    }

    /** With the use that was spent last given back. */
    Hero refreshed() {
        return new Hero(maxHealth, rack, boons, spent.subList(0, Math.max(0, spent.size() - 1)), words, cast, role);
    }

    /** As if no true word had been cast. */
    Hero renewed() {
        return new Hero(
                maxHealth,
                rack,
                boons,
                spent,
                words,
                minus(cast, words.stream().map(TrueWord::word).toList()),
                role);
    }

    Hero using(Boon boon) {
        return new Hero(maxHealth, rack, boons, plus(spent, boon), words, cast, role);
    }

    Hero casting(String word) {
        return hasCast(word) ? this : new Hero(maxHealth, rack, boons, spent, words, plus(cast, word), role);
    }

    Hero rested() {
        return new Hero(maxHealth, rack, boons, List.of(), words, cast, role);
    }

    Hero learning(TrueWord word) {
        return words.contains(word) ? this : new Hero(maxHealth, rack, boons, spent, plus(words, word), cast, role);
    }

    private static <T> List<T> minus(List<T> list, List<T> items) {
        return list.stream().filter(item -> !items.contains(item)).toList();
    }

    static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(item);
        return longer;
    }
}
