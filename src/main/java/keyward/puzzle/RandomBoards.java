package keyward.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.grid.Distances;
import keyward.grid.Grid;
import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;
import keyward.rules.Clock;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.rules.Monster;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/** Draws small boards at random. Each has a word hidden in it: some of its letters are monsters, and the rest the rack. */
final class RandomBoards {
    private static final int SHORTEST_WORD = 3;
    private static final int LONGEST_WORD = 6;
    private static final int MOST_MONSTERS = 5;
    private static final int LONGEST_RACK = 4;
    private static final int MIN_WALK = 5;
    private static final int MAX_WALK = 11;

    /** One board in this many has no word, and is about footwork alone. */
    private static final int WORDLESS_ODDS = 30;

    private static final List<Terrain> ODD_GROUND = Stream.of(Terrain.values())
            .filter(terrain -> terrain != Terrain.FLOOR && terrain != Terrain.WALL)
            .toList();
    private static final List<Kind> KINDS = Monsters.ALL.stream()
            .filter(kind -> kind.ownsLetter() && !kind.boss())
            .toList();

    /** By length, from {@link #SHORTEST_WORD}. */
    private final List<List<String>> words;

    RandomBoards(Dictionary dictionary) {
        words = IntStream.rangeClosed(SHORTEST_WORD, LONGEST_WORD)
                .mapToObj(length -> dictionary.common().matching("_".repeat(length)))
                .toList();
    }

    /** A board, or null if what was drawn has no room for its pieces or no walk of a good length. */
    @Nullable
    Floor draw(Rng rng) {
        List<Kind> kinds = new ArrayList<>();
        StringBuilder rack = new StringBuilder();
        boolean wordless = rng.below(WORDLESS_ODDS) == 0;
        for (char letter : (wordless ? "" : pick(pick(words, rng), rng)).toCharArray()) {
            Kind kind = Monsters.named(String.valueOf(letter));
            if (kind != null && KINDS.contains(kind) && rng.below(2) == 0) {
                kinds.add(kind);
            } else {
                rack.append(letter);
            }
        }
        for (int more = wordless ? 2 + rng.below(2) : rng.below(3) / 2; more > 0; more--) {
            kinds.add(pick(KINDS, rng));
        }
        if (kinds.size() < 2 || kinds.size() > MOST_MONSTERS || rack.length() > LONGEST_RACK) {
            return null;
        }
        char[] sorted = rack.toString().toCharArray();
        Arrays.sort(sorted);
        return furnish(ground(rng), kinds, new String(sorted), rng);
    }

    private static Grid ground(Rng rng) {
        int width = 5 + rng.below(4);
        int height = 3 + rng.below(3);
        int wallPercent = 10 + rng.below(20);
        int oddPercent = rng.below(2) * (10 + rng.below(15));
        Terrain odd = pick(ODD_GROUND, rng);
        GridBuilder sketch = new GridBuilder(width, height, Terrain.FLOOR);
        for (int y = 1; y <= height; y++) {
            for (int x = 1; x <= width; x++) {
                int roll = rng.below(100);
                sketch.set(
                        sketch.tile(x, y),
                        roll < wallPercent ? Terrain.WALL : roll < wallPercent + oddPercent ? odd : Terrain.FLOOR);
            }
        }
        return sketch.finish();
    }

    private static @Nullable Floor furnish(Grid grid, List<Kind> kinds, String rack, Rng rng) {
        List<Integer> free = new ArrayList<>();
        Distances walks = Distances.safely(grid, grid.safeTileCount() == 0 ? grid.tile(1, 1) : grid.safeTile(0));
        for (int i = 0; i < grid.safeTileCount(); i++) {
            if (!walks.reaches(grid.safeTile(i))) {
                return null;
            }
            if (grid.terrain(grid.safeTile(i)) == Terrain.FLOOR) {
                free.add(grid.safeTile(i));
            }
        }
        if (free.size() < kinds.size() + 3) {
            return null;
        }
        IntSupplier take = () -> free.remove(rng.below(free.size()));
        List<Monster> monsters = kinds.stream()
                .map(kind -> Monster.dealt(kind, take.getAsInt()).awake())
                .toList();
        Floor floor = new Floor(
                grid,
                take.getAsInt(),
                take.getAsInt(),
                take.getAsInt(),
                monsters,
                List.of(),
                Clock.STOPPED,
                Kit.puzzle(rack, 1, List.of()));
        int walk = new Walk(floor).steps(floor.arrive(1));
        return walk >= MIN_WALK && walk <= MAX_WALK ? floor : null;
    }

    private static <T> T pick(List<T> choices, Rng rng) {
        return choices.get(rng.below(choices.size()));
    }
}
