package keyward.spell;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.KingDistances;
import keyward.rules.Action;
import keyward.rules.Actor;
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
        String word,
        List<Link> thread,
        String cost,
        int damage,
        int stun,
        int draws,
        boolean instant,
        int healing,
        Caster caster) {
    public static final int MIN_LENGTH = 3;

    /** A word this long slays any monster as it is dealt, but for a boss. Each letter more draws a new one, as each monster after the first does. */
    public static final int LONG = 5;

    /** A word this long takes no turn. */
    public static final int GREAT = 7;

    /** The links must be in order, each at a place in the word. */
    public static Spell of(String word, List<Link> thread, Caster caster) {
        String owed = caster.owed(word, thread);
        int length = word.length();
        // A word that strikes nothing can still open a vault, but earns nothing by its length.
        boolean strikes = !thread.isEmpty();
        Spell spell = new Spell(
                word,
                thread,
                caster.blanks == 0 ? owed : Rack.without(owed, Rack.missing(caster.rack(), owed)),
                length - MIN_LENGTH + 1,
                0,
                strikes ? Math.max(0, length - LONG) + thread.size() - 1 : 0,
                strikes && length >= GREAT,
                0,
                caster);
        for (Modifier modifier : caster.modifiers) {
            spell = strikes ? modifier.modify(spell) : spell;
        }
        return spell;
    }

    public int length() {
        return word.length();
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
            if (struck.isEmpty() || !caster.allows(length())) {
                return false;
            }
            player.raisingAlarm(!caster.quiet, new Strike(this, player, struck)::land);
            if (instant) {
                player.takeNoTurn();
            }
            return true;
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
                    || !lends(monster.monster(), word.length())
                    || monster.silenced()
                    || caster.hop(distances.between(from, tile), place == 0, monster.monster()) > link.place() - place
                    || !caster.matches(monster.monster(), word, link.place())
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
        return new Spell(word, thread, newCost, damage, stun, draws, instant, healing, caster);
    }

    public Spell withDamage(int newDamage) {
        return new Spell(word, thread, cost, newDamage, stun, draws, instant, healing, caster);
    }

    public Spell withHealing(int newHealing) {
        return new Spell(word, thread, cost, damage, stun, draws, instant, newHealing, caster);
    }

    public Spell drawing(int more) {
        return new Spell(word, thread, cost, damage, stun, draws + more, instant, healing, caster);
    }

    public Spell stunning() {
        return new Spell(word, thread, cost, damage, PlayerActions.STUN_TURNS, draws, instant, healing, caster);
    }

    public Spell takingNoTurn() {
        return new Spell(word, thread, cost, damage, stun, draws, true, healing, caster);
    }

    public Spell takingATurn() {
        return new Spell(word, thread, cost, damage, stun, draws, false, healing, caster);
    }
}
