package keyward.solver;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.rules.Floor;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;

/** Turns searches into verdicts, claiming no more than was searched. */
public final class Solver {
    /** The work that one search may do by default. It is a count, so a verdict is the same on every machine. */
    public static final long THOROUGH = 30_000_000;

    /** Enough for nearly every floor of an ordinary size, without a pause that a player would notice. */
    public static final long QUICK = 2_000_000;

    private Solver() {}

    /** The work of expanding one node on a floor: five steps that each copy every monster, and perhaps a new scent. */
    public static int workPerNode(Floor floor) {
        return 5 * (20 + floor.monsters().size()) + (floor.grid().tileLimit() > Grid.SMALL ? Grid.SMALL : 0);
    }

    /** How many nodes an amount of work buys on a floor. */
    public static int budget(Floor floor, long work) {
        return (int) Math.min(Integer.MAX_VALUE, work / workPerNode(floor));
    }

    /** The verdict for a player who arrives with {@code health}, from two searches of at most {@code budget} nodes. */
    public static Proof solve(Floor floor, int health, int budget) {
        State start = floor.arrive(health);
        Search.Result clean = Search.unhurt(floor).from(start, budget);
        if (clean.route() != null) {
            return Proof.of(clean.route());
        }
        Search search = Search.alive(floor);
        if (!search.toKey().reaches(floor.start())) {
            return Proof.unwinnable(Proof.Obstacle.KEY_OUT_OF_REACH);
        }
        if (!search.toDoor().reaches(floor.start())) {
            return Proof.unwinnable(Proof.Obstacle.DOOR_OUT_OF_REACH);
        }
        Search.Result any = search.from(start, budget);
        if (any.route() == null) {
            return any.exhausted()
                    ? Proof.unwinnable(Proof.Obstacle.NO_WAY_THROUGH)
                    : new Proof(Verdict.UNKNOWN, "", 0, null);
        }
        if (any.damage() == 0) {
            return Proof.of(any.route());
        }
        return new Proof(clean.exhausted() ? Verdict.WINNABLE : Verdict.UNKNOWN, any.route(), any.damage(), null);
    }

    /** Whether a route leads from the arrival tile through the door, with its last move, and takes no damage. */
    public static boolean proves(Floor floor, String route) {
        List<State> states = follow(floor, floor.arrive(1), route);
        return states.size() == route.length() + 1 && states.get(route.length()).escaped();
    }

    /** The first state and each one after it along a route, as far as its moves are possible. */
    public static List<State> follow(Floor floor, State start, String route) {
        List<State> states = new ArrayList<>(List.of(start));
        for (int i = 0; i < route.length(); i++) {
            Move move = Move.ofSymbol(route.charAt(i));
            Step step = move == null ? null : Rules.step(floor, states.get(i), move);
            if (step == null) {
                break;
            }
            states.add(step.state());
        }
        return states;
    }
}
