package keyward.solver;

import keyward.rules.Floor;
import keyward.rules.State;
import org.jspecify.annotations.Nullable;

/** Looks for ways out of one floor from the middle of play. Its distance maps serve every state it is asked about. */
public final class Rescue {
    private final Search fleeing;
    private final Search unhurt;
    private final Search alive;
    private final int budget;

    /** {@code work} bounds each search, in the units of {@link Solver#budget}. */
    public Rescue(Floor floor, long work) {
        fleeing = Search.fleeing(floor);
        unhurt = Search.unhurt(floor);
        alive = Search.alive(floor);
        budget = Solver.budget(floor, work);
    }

    /** Plain moves that get out alive from a state, unhurt if the search can manage it, or null. */
    public @Nullable String route(State state) {
        String direct = fleeing.from(state, budget / 8).route();
        String clean = direct != null ? direct : unhurt.from(state, budget).route();
        return clean != null ? clean : alive.from(state, budget).route();
    }
}
