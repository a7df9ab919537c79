package keyward.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import keyward.random.Deck;
import keyward.random.Rng;
import keyward.solver.View;

/** Random floors for property tests. */
public final class Boards {

    private static final String GROUND = "............###\"\"~^:";

    private Boards() {}

    /** A floor of any terrain and any monsters, with no care for whether it can be won. */
    public static Floor random(Rng rng, int width, int height, int monsters, Clock clock) {
        char[] cells = new char[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = ground(rng).symbol();
        }
        Deck deck = new Deck(IntStream.range(0, cells.length).toArray(), rng);
        for (int i = 0; i < 3 + monsters; i++) {
            cells[deck.draw()] = i < 3 ? "@!+".charAt(i) : kind(rng).letter();
        }
        return Maps.floor(new String(cells).replaceAll(".{" + width + "}", "$0 "), clock);
    }

    public static Terrain ground(Rng rng) {
        return Terrain.ofSymbol(GROUND.charAt(rng.below(GROUND.length())));
    }

    public static Kind kind(Rng rng) {
        return List.of(Kind.values()).get(rng.below(Kind.values().length));
    }

    /** One of each action that the rules know. */
    public static List<Action> actions() {
        List<Action> actions = new ArrayList<>(Move.ALL);
        actions.addAll(List.of(Action.Feat.values()));
        for (Action.Skill skill : Action.Skill.values()) {
            Move.DIRECTIONS.forEach(move -> actions.add(new Action.Aimed(skill, move)));
        }
        actions.addAll(List.of(new Action.Smite("rates", 1), new Action.Smite("boulign", 2), new Action.Heal(1)));
        return actions;
    }

    /** Wanders a crowded floor at random, mostly by plain moves, and shows each moment to a check. */
    public static void wander(long seed, int turns, BiConsumer<Floor, Moment> check) {
        Rng rng = new Rng(seed);
        Clock clock = new Clock(7, List.of(Kind.RAT, Kind.HOUND, Kind.ARCHER, Kind.BOAR), 3);
        Floor floor = random(rng, rng.between(5, 16), rng.between(5, 12), rng.between(4, 20), clock);
        List<Action> actions = actions();
        State state = floor.arrive(99);
        View view = View.onArrival(floor, state);
        while (state.turn() < turns && !state.escaped() && !state.dead()) {
            Step step =
                    Rules.step(floor, state, actions.get(rng.below(rng.chance(75) ? Move.ALL.size() : actions.size())));
            if (step != null) {
                state = step.state();
                view = view.after(state);
                check.accept(floor, new Moment(state, view));
            }
        }
    }

    public record Moment(State state, View view) {}
}
