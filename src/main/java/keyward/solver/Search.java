package keyward.solver;

import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import keyward.grid.Distances;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.rules.Floor;
import keyward.rules.Monster;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import org.jspecify.annotations.Nullable;

/**
 * A weighted best-first search for a way out of one floor. It leans toward the goal and toward slaying, so its routes are
 * good, not shortest. Moves are queued by where they point and played only when their turn comes, so most are never played.
 */
public final class Search {
    private static final int GREED = 5;
    private static final int COST_OF_A_WOUND = 48;
    private static final int COST_OF_MONSTER_HEALTH = 6;
    private static final int STEPS_PER_BLOW = 2;
    /** More than the walk to a boss's next letter, so that breaking one never looks like a setback. */
    private static final int STEPS_PER_BOSS_HEALTH = 8;

    /**
     * How a search ended.
     *
     * @param route the moves that win, or null
     * @param exhausted every reachable state was tried, so no such route exists
     * @param nodes how many states were expanded
     */
    public record Result(@Nullable String route, int damage, boolean exhausted, int nodes) {}

    private final Floor floor;
    private final Grid grid;
    private final Distances toKey;
    private final boolean mayBleed;
    private final boolean eagerToFight;

    /** Worked out on first use, since most deals are thrown away without it. */
    private @Nullable Distances toDoor;

    private Search(Floor floor, boolean mayBleed, boolean eagerToFight) {
        this.floor = floor;
        this.mayBleed = mayBleed;
        this.eagerToFight = eagerToFight;
        grid = floor.grid();
        toKey = distancesTo(floor.key());
    }

    /** Looks only at routes that take no damage. */
    public static Search unhurt(Floor floor) {
        return new Search(floor, false, true);
    }

    /** Like {@link #unhurt}, but sees no merit in slaying. It finds shorter routes, and finds them less often. */
    static Search fleeing(Floor floor) {
        return new Search(floor, false, false);
    }

    /** Looks at every route that the player survives. */
    public static Search alive(Floor floor) {
        return new Search(floor, true, true);
    }

    private Distances distancesTo(int tile) {
        return mayBleed ? Distances.walking(grid, tile, Distances.UNREACHED) : Distances.safely(grid, tile);
    }

    public Distances toKey() {
        return toKey;
    }

    public Distances toDoor() {
        if (toDoor == null) {
            toDoor = distancesTo(floor.door());
        }
        return toDoor;
    }

    /** Searches from a state, expanding at most {@code budget} nodes. */
    public Result from(State start, int budget) {
        if (budget <= 0) {
            return new Result(null, 0, false, 0);
        }
        Frontier frontier = new Frontier(start);
        while (!frontier.open.isEmpty()) {
            Edge edge = frontier.open.remove();
            Step step = Rules.step(floor, edge.from.state, edge.move);
            if (step == null || step.state().dead() || (!mayBleed && step.harm() > 0)) {
                continue;
            }
            State state = step.state();
            Node node = new Node(state, edge, floor.clock().running(state.turn()));
            if (state.escaped()) {
                return new Result(node.route(), start.health() - state.health(), false, frontier.nodes);
            }
            if (!stranded(state) && frontier.seen.add(node)) {
                if (frontier.nodes == budget) {
                    return new Result(null, 0, false, budget);
                }
                frontier.expand(node);
            }
        }
        return new Result(null, 0, true, frontier.nodes);
    }

    /** Whether the ground alone rules a win out. It cannot say for a player who is on spikes or shielded from them. */
    private boolean stranded(State state) {
        return walk(state, state.player()) >= Distances.UNREACHED
                && grid.safe(state.player())
                && state.effects().isEmpty();
    }

    private int walk(State state, int tile) {
        return state.hasKey() ? toDoor().to(tile) : toKey.to(tile) + toDoor().to(floor.key());
    }

    /** Steps still to go if the player stood on a tile. */
    private int estimate(State state, int tile) {
        if (state.bosses() == 0) {
            return walk(state, tile);
        }
        // The fight comes first, so its estimate starts above that of any walk that could follow it.
        int fight = 2 * (grid.width() + grid.height()) + toDoor().to(floor.key());
        int nearest = Distances.UNREACHED;
        for (Monster monster : state.monsters()) {
            if (monster.kind().boss()) {
                fight += STEPS_PER_BOSS_HEALTH * monster.health();
                int span = grid.span(tile, monster.tile());
                // No walk is shorter than the span, which saves working out a scent for each of many bosses.
                if (span < nearest && !monster.kind().guarded(monster)) {
                    int steps = span > Grid.SCENT_RANGE
                            ? Distances.UNREACHED
                            : grid.scent(monster.tile()).to(tile);
                    nearest = Math.min(nearest, Math.min(steps, Grid.SCENT_RANGE + span));
                }
            }
        }
        return fight + nearest;
    }

    /** What a boss summons is left out, or every route that went on with the fight would look like a setback. */
    private static int healthToBeat(State state) {
        int total = 0;
        for (int i = 0; i < state.monsters().size(); i++) {
            Monster monster = state.monsters().get(i);
            total += monster.summoned() && state.bosses() > 0 ? 0 : monster.health();
        }
        return total;
    }

    /** The states that one search has met, and the moves from them that it has yet to play. */
    private final class Frontier {
        private final PriorityQueue<Edge> open = new PriorityQueue<>(256);
        private final Set<Node> seen = new HashSet<>(256);
        private final State start;

        private int nodes;
        private int edges;

        Frontier(State start) {
            this.start = start;
            Node root = new Node(start, null, floor.clock().running(start.turn()));
            seen.add(root);
            expand(root);
        }

        void expand(Node node) {
            nodes++;
            State state = node.state;
            int here = estimate(state, state.player());
            long spent = state.turn() - start.turn() + (long) COST_OF_A_WOUND * (start.health() - state.health());
            spent += eagerToFight ? (long) COST_OF_MONSTER_HEALTH * healthToBeat(state) : 0;
            int afterBlow = eagerToFight ? here - STEPS_PER_BLOW : here;
            for (Move move : Move.ALL) {
                int tile = grid.next(state.player(), move);
                if (!grid.wall(tile)) {
                    int remaining = state.monsterAt(tile) != null ? afterBlow : estimate(state, tile);
                    open.add(new Edge(node, move, spent + (long) GREED * remaining, edges++));
                }
            }
        }
    }

    /** A move from a node. No two tie, so their order never depends on how the JDK builds its heap. */
    private record Edge(Node from, Move move, long cost, int age) implements Comparable<Edge> {
        @Override
        public int compareTo(Edge other) {
            return cost != other.cost ? Long.compare(cost, other.cost) : Integer.compare(other.age, age);
        }
    }

    /** Two nodes are equal when the same futures lie before them. */
    private static final class Node {
        private final State state;
        private final @Nullable Edge arrival;

        /** The state without its turn count, once that no longer affects the future. */
        private final State position;

        Node(State state, @Nullable Edge arrival, boolean timed) {
            this.state = state;
            this.arrival = arrival;
            position = timed ? state : state.withTurn(-1);
        }

        String route() {
            StringBuilder route = new StringBuilder();
            for (Edge edge = arrival; edge != null; edge = edge.from.arrival) {
                route.append(edge.move.symbol());
            }
            return route.reverse().toString();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node node && position.equals(node.position);
        }

        @Override
        public int hashCode() {
            return position.hashCode();
        }
    }
}
