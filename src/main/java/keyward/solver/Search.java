package keyward.solver;

import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import keyward.rules.Distances;
import keyward.rules.Floor;
import keyward.rules.Grid;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Move;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import org.jspecify.annotations.Nullable;

/** A weighted best-first search for a way out of one floor. It leans on the goal, so its routes are good, not shortest. */
public final class Search {
    private static final int GREED = 3;
    private static final int COST_OF_A_WOUND = 24;
    private static final int STEPS_PER_WARDEN_HEALTH = 3;

    /**
     * How a search ended.
     *
     * @param route the moves that win, or null
     * @param exhausted every reachable state was tried, so no such route exists
     * @param nodes how many states were expanded
     */
    public record Result(@Nullable String route, int damage, boolean exhausted, int nodes) {}

    private final Floor floor;
    private final Distances toKey;
    private final Distances toDoor;
    private final boolean mayBleed;

    private Search(Floor floor, Distances toKey, Distances toDoor, boolean mayBleed) {
        this.floor = floor;
        this.toKey = toKey;
        this.toDoor = toDoor;
        this.mayBleed = mayBleed;
    }

    /** Looks only at routes that take no damage. */
    public static Search unhurt(Floor floor) {
        Grid grid = floor.grid();
        return new Search(floor, Distances.safely(grid, floor.key()), Distances.safely(grid, floor.door()), false);
    }

    /** Looks at every route that the player survives. */
    public static Search alive(Floor floor) {
        Grid grid = floor.grid();
        return new Search(
                floor,
                Distances.walking(grid, floor.key(), Distances.UNREACHED),
                Distances.walking(grid, floor.door(), Distances.UNREACHED),
                true);
    }

    public Distances toKey() {
        return toKey;
    }

    public Distances toDoor() {
        return toDoor;
    }

    /** Searches from a state, expanding at most {@code budget} nodes. */
    public Result from(State start, int budget) {
        PriorityQueue<Node> open = new PriorityQueue<>();
        Set<Node> seen = new HashSet<>();
        Node root = new Node(start, null, Move.WAIT, 0, 0, timed(start));
        open.add(root);
        seen.add(root);
        int nodes = 0;
        for (; nodes < budget && !open.isEmpty(); nodes++) {
            Node node = open.remove();
            for (Move move : Move.ALL) {
                Step step = Rules.step(floor, node.state, move);
                if (step == null
                        || step.state().dead()
                        || (!mayBleed && step.state().health() < start.health())) {
                    continue;
                }
                State state = step.state();
                int damage = start.health() - state.health();
                int remaining = estimate(state);
                long cost = state.turn() - start.turn() + (long) GREED * remaining + (long) COST_OF_A_WOUND * damage;
                Node next = new Node(state, node, move, cost, seen.size(), timed(state));
                if (state.escaped()) {
                    return new Result(next.route(), damage, false, nodes + 1);
                }
                if (remaining < Distances.UNREACHED && seen.add(next)) {
                    open.add(next);
                }
            }
        }
        return new Result(null, 0, open.isEmpty(), nodes);
    }

    private boolean timed(State state) {
        return floor.clock().running(state.turn());
    }

    /** Steps still to go, or at least {@code UNREACHED} if the ground alone rules a win out. */
    private int estimate(State state) {
        int walk = state.hasKey() ? toDoor.to(state.player()) : toKey.to(state.player()) + toDoor.to(floor.key());
        if (state.wardens() == 0 || walk >= Distances.UNREACHED) {
            return walk;
        }
        // The fight comes first, so its estimate starts above that of any walk that could follow it.
        int fight = 2 * (floor.grid().width() + floor.grid().height()) + toDoor.to(floor.key());
        int nearest = Distances.UNREACHED;
        for (Monster monster : state.monsters()) {
            if (monster.kind() == Kind.WARDEN) {
                fight += STEPS_PER_WARDEN_HEALTH * monster.health();
                int steps = floor.grid().scent(state.player()).to(monster.tile());
                int far = Grid.SCENT_RANGE + floor.grid().span(state.player(), monster.tile());
                nearest = Math.min(nearest, Math.min(steps, far));
            }
        }
        return fight + nearest;
    }

    /** Two nodes are equal when the same futures lie before them. */
    private static final class Node implements Comparable<Node> {
        private final State state;
        private final @Nullable Node parent;
        private final Move move;
        private final long cost;
        private final int age;

        /** The turn count while it still affects the future, and -1 after that. */
        private final int clock;

        Node(State state, @Nullable Node parent, Move move, long cost, int age, boolean timed) {
            this.state = state;
            this.parent = parent;
            this.move = move;
            this.cost = cost;
            this.age = age;
            clock = timed ? state.turn() : -1;
        }

        String route() {
            StringBuilder route = new StringBuilder();
            for (Node node = this; node.parent != null; node = node.parent) {
                route.append(node.move.symbol());
            }
            return route.reverse().toString();
        }

        /** No two queued nodes tie, so the order never depends on how the JDK builds its heap. */
        @Override
        public int compareTo(Node other) {
            return cost != other.cost ? Long.compare(cost, other.cost) : Integer.compare(other.age, age);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node node && clock == node.clock && state.samePosition(node.state);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(state.positionHash()) + clock;
        }
    }
}
