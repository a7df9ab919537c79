package keyward.spell;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.KingDistances;
import keyward.rules.Action;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Monster;
import keyward.rules.PlayerActions;

/**
 * What a word does along one thread. Play, previews and suggestions all get it from {@link #of}, so they cannot disagree.
 *
 * @param cost the letters that it takes from the rack
 * @param stun the turns for which it stuns each monster that it strikes
 * @param draws how many new letters it draws afterwards
 * @param instant it takes no turn
 * @param healing the health that it gives back if it slays
 */
public record Spell(
        String word, List<Link> thread, String cost, int damage, int stun, int draws, boolean instant, int healing) {
    public static final int MIN_LENGTH = 3;

    /** A word this long stuns, and each letter from here on draws a new one. */
    public static final int LONG = 5;

    /** A word this long takes no turn. */
    public static final int GREAT = 7;

    /** The links must be in order, each at a place in the word. */
    public static Spell of(String word, List<Link> thread, List<? extends Modifier> modifiers) {
        StringBuilder cost = new StringBuilder(word);
        for (int i = thread.size() - 1; i >= 0; i--) {
            cost.deleteCharAt(thread.get(i).place() - 1);
        }
        int length = word.length();
        // A word that strikes nothing can still open a vault, but earns nothing by its length.
        boolean strikes = !thread.isEmpty();
        Spell spell = new Spell(
                word,
                thread,
                cost.toString(),
                length - MIN_LENGTH + 1,
                length >= LONG ? PlayerActions.STUN_TURNS : 0,
                strikes ? Math.max(0, length - LONG + 1) : 0,
                strikes && length >= GREAT,
                0);
        for (Modifier modifier : modifiers) {
            spell = modifier.modify(spell);
        }
        return spell;
    }

    /** Whether links are in order, each at a place of its own in a word. */
    public static boolean ordered(String word, List<Link> thread) {
        int previous = 0;
        for (Link link : thread) {
            if (link.place() <= previous || link.place() > word.length()) {
                return false;
            }
            previous = link.place();
        }
        return true;
    }

    /** What the first letters of a word are worth for each monster struck. */
    public static int points(int letters) {
        return letters * letters;
    }

    /** Whether a monster can lend its letter to a word of some length, and so be struck by it. */
    static boolean lends(Monster monster, int length) {
        return !monster.immune() && length >= monster.kind().shortestWord();
    }

    /** Strikes the monsters on the thread, if the thread rule allows it. */
    public Action action() {
        return player -> {
            List<Actor> struck = follow(player);
            for (Actor monster : struck) {
                monster.hurt(new Cause.ByWord(word), damage);
                if (stun > 0) {
                    monster.stun(stun);
                }
            }
            if (instant) {
                player.takeNoTurn();
            }
            return !struck.isEmpty();
        };
    }

    /**
     * The thread rule. Each monster lends the letter at its place, and is no more tiles from the one before it, or from
     * the player, than its letter is from theirs. Gives the monsters, or none if the thread breaks the rule.
     */
    private List<Actor> follow(PlayerActions player) {
        KingDistances distances = player.grid().kingDistances(player.tile());
        List<Actor> struck = new ArrayList<>();
        int from = player.tile();
        int place = 0;
        for (Link link : thread) {
            int tile = link.tile(player.grid());
            Actor monster = player.monsterAt(tile);
            if (monster == null
                    || distances.between(from, tile) > link.place() - place
                    || monster.monster().letter() != word.charAt(link.place() - 1)
                    || !lends(monster.monster(), word.length())
                    || monster.silenced()
                    || struck.stream().anyMatch(earlier -> earlier.tile() == tile)) {
                return List.of();
            }
            struck.add(monster);
            from = tile;
            place = link.place();
        }
        return struck;
    }

    public Spell withCost(String newCost) {
        return new Spell(word, thread, newCost, damage, stun, draws, instant, healing);
    }

    public Spell withDamage(int newDamage) {
        return new Spell(word, thread, cost, newDamage, stun, draws, instant, healing);
    }

    public Spell withHealing(int newHealing) {
        return new Spell(word, thread, cost, damage, stun, draws, instant, newHealing);
    }
}
