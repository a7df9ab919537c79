package keyward.spell;

import java.util.Comparator;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.KingDistances;
import keyward.rules.Monster;
import keyward.rules.State;
import org.jspecify.annotations.Nullable;

/** The monsters in view that a thread could pass through, nearest first, and how far each is from the others. */
public final class Targets {
    /** Stands for the player where a target's number is expected. */
    static final int PLAYER = -1;

    /** Sets of targets are bits of a long. Only a dungeon file can put more than this in view. */
    static final int MOST = 56;

    /** No hop is longer, since no word is. */
    static final int LONGEST_HOP = 20;

    private final Grid grid;
    private final Caster caster;
    private final int player;
    private final KingDistances distances;
    private final List<Monster> monsters;

    /** For the player and then each target, the targets within each distance. Filled in on first use. */
    private final long[] @Nullable [] within;

    /** The state must be as the player sees it. */
    public Targets(Grid grid, State seen, Caster caster) {
        this.caster = caster;
        this.grid = grid;
        player = seen.player();
        distances = grid.kingDistances(player);
        monsters = seen.monsters().stream()
                .filter(monster -> !monster.immune() && earliest(monster) != KingDistances.UNREACHED)
                .filter(monster -> monster.silencer(grid, seen.monsters()) == null)
                .sorted(Comparator.comparingInt(monster -> distances.between(player, monster.tile())))
                .limit(MOST)
                .toList();
        within = new long[monsters.size() + 1][];
    }

    public Caster caster() {
        return caster;
    }

    public List<Monster> monsters() {
        return monsters;
    }

    /** The earliest place in a word that a monster's letter can take. */
    public int earliest(Monster monster) {
        return hop(player, monster);
    }

    private int hop(int from, Monster to) {
        return caster.hop(distance(from, to.tile()), from == player, to);
    }

    int distance(int from, int to) {
        return distances.between(from, to);
    }

    /** The earliest place that a monster's letter can take after a thread so far. */
    public int earliest(Monster monster, List<Link> thread) {
        if (thread.isEmpty()) {
            return earliest(monster);
        }
        Link last = thread.get(thread.size() - 1);
        return last.place() + hop(last.tile(grid), monster);
    }

    /** The tiles from one end of a hop to the other, without the first. */
    public List<Integer> path(int from, int to) {
        return distances.path(from, to);
    }

    Link link(int target, int place) {
        int tile = monsters.get(target).tile();
        return new Link(place, grid.x(tile), grid.y(tile));
    }

    /** The targets in reach of so many letters from the player or another target, as bits. */
    long within(int from, int distance) {
        long[] sets = within[from + 1];
        if (sets == null) {
            sets = new long[LONGEST_HOP + 1];
            int tile = from == PLAYER ? player : monsters.get(from).tile();
            for (int target = 0; target < monsters.size(); target++) {
                for (int reach = hop(tile, monsters.get(target)); reach <= LONGEST_HOP; reach++) {
                    sets[reach] |= 1L << target;
                }
            }
            within[from + 1] = sets;
        }
        return sets[Math.min(distance, LONGEST_HOP)];
    }
}
