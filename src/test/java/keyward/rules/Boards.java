package keyward.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWords;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.random.Deck;
import keyward.random.Rng;
import keyward.solver.View;

/** Random floors for property tests. */
public final class Boards {

    /** Every terrain, with enough more floor and wall to make rooms of it. */
    private static final List<Terrain> GROUND = Stream.of(
                    Collections.nCopies(15, Terrain.FLOOR),
                    Collections.nCopies(3, Terrain.WALL),
                    List.of(Terrain.values()))
            .flatMap(List::stream)
            .toList();

    private Boards() {}

    /** A floor of any terrain and any monsters, with no care for whether it can be won. */
    public static Floor random(Rng rng, int width, int height, int monsters, Clock clock) {
        char[] cells = new char[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = ground(rng).symbol();
        }
        Deck deck = new Deck(IntStream.range(0, cells.length).toArray(), rng);
        for (int i = 0; i < 3 + monsters; i++) {
            cells[deck.draw()] = i < 3 ? "@!+".charAt(i) : '.';
        }
        Floor empty = Maps.floor(new String(cells).replaceAll(".{" + width + "}", "$0 "), clock);
        Grid grid = empty.grid();
        Set<Integer> taken = new HashSet<>(List.of(empty.start(), empty.key(), empty.door()));
        List<Monster> dealt = new ArrayList<>();
        Deck tiles = new Deck(grid.safeTiles(), rng);
        while (dealt.size() < monsters && tiles.remaining() > 0) {
            int tile = tiles.draw();
            if (!taken.contains(tile)) {
                List<Monster> body = kind(rng).dealtAt(grid, tile, part -> !taken.contains(part));
                body.forEach(part -> taken.add(part.tile()));
                dealt.addAll(body);
            }
        }
        return new Floor(grid, empty.start(), empty.door(), empty.key(), dealt, List.of(), clock, empty.kit());
    }

    public static Terrain ground(Rng rng) {
        return GROUND.get(rng.below(GROUND.size()));
    }

    public static Kind kind(Rng rng) {
        return Monsters.ALL.get(rng.below(Monsters.ALL.size()));
    }

    /** One of each action that the rules know. */
    public static List<Action> actions() {
        List<Action> actions = new ArrayList<>(Move.ALL.stream().map(Action::of).toList());
        actions.addAll(List.of(PlayerActions.LEAVE, smite(1), smite(2)));
        TrueWords.ALL.forEach(word -> actions.add(trueWord(word.word())));
        for (Boon boon : Boons.ALL) {
            if (boon.uses() > 0) {
                (boon.aimed() ? Move.DIRECTIONS : List.of(Move.WAIT)).forEach(move -> actions.add(boon.action(move)));
            }
        }
        return actions;
    }

    /** A true word's work on the floor, for a player who has lost 1 health. */
    public static Action trueWord(String word) {
        return player -> TrueWords.named(word).perform(player, 1);
    }

    /** Strikes everything in view that can be hurt. */
    public static Action smite(int damage) {
        return player -> player.eachInView(monster -> !monster.immune(), monster -> player.strike(monster, damage));
    }

    /** Wanders a crowded floor at random, mostly by plain moves, and shows each moment to a check. */
    public static void wander(long seed, int turns, BiConsumer<Floor, Moment> check) {
        Rng rng = new Rng(seed);
        Clock clock = new Clock(
                7,
                List.of(
                        Monsters.named("rat"),
                        Monsters.named("hound"),
                        Monsters.named("archer"),
                        Monsters.named("boar")),
                3,
                1);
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
