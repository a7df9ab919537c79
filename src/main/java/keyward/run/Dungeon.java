package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.content.ranks.Rank;
import keyward.content.ranks.Ranks;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.random.Seed;
import org.jspecify.annotations.Nullable;

/** The floors of a run, and the settings that it started with. */
public final class Dungeon {
    /** The most that a file may hold, which is far more than a seed deals. */
    public static final int MAX_FLOORS = 10_000;

    private final @Nullable Seed seed;
    private final Difficulty difficulty;
    private final @Nullable Shape shape;
    private final List<FutureTask<Level>> levels = new ArrayList<>();

    private Dungeon(@Nullable Seed seed, Difficulty difficulty, @Nullable Shape shape) {
        this.seed = seed;
        this.difficulty = difficulty;
        this.shape = shape;
    }

    /** Each floor is made when it is first asked for, on whichever thread asks. */
    public static Dungeon generated(Seed seed, Generator generator) {
        Shape shape = generator.shape();
        shape.requireRoom(1);
        Dungeon dungeon = new Dungeon(seed, generator.difficulty(), shape);
        for (int depth = 1; depth <= shape.floors(); depth++) {
            int floor = depth;
            dungeon.levels.add(new FutureTask<>(() -> generator.level(seed, floor)));
        }
        return dungeon;
    }

    /** Floors that already exist. {@code shape} is null if they came from a dungeon file. */
    public static Dungeon of(@Nullable Seed seed, Difficulty difficulty, @Nullable Shape shape, List<Level> levels) {
        return deferred(
                seed,
                difficulty,
                shape,
                levels.stream().<Supplier<Level>>map(level -> () -> level).toList());
    }

    /** As {@link #of}, for floors that take some work, which is done when each is first asked for. */
    public static Dungeon deferred(
            @Nullable Seed seed, Difficulty difficulty, @Nullable Shape shape, List<Supplier<Level>> levels) {
        Dungeon dungeon = new Dungeon(seed, difficulty, shape);
        levels.forEach(level -> dungeon.levels.add(new FutureTask<>(level::get)));
        return dungeon;
    }

    public @Nullable Seed seed() {
        return seed;
    }

    public Difficulty difficulty() {
        return difficulty;
    }

    /** The rules of its rank and of those below. */
    public List<Rank> ranks() {
        return Ranks.upTo(difficulty.rank());
    }

    /** The shape it was generated with, or null if it came from a dungeon file. */
    public @Nullable Shape shape() {
        return shape;
    }

    /** Whether this is the game that everyone gets from the seed alone. */
    public boolean standard() {
        return shape != null && shape.standard() && difficulty.standard();
    }

    /** Whether any floor is a puzzle. Only a file can have one, so this makes no generated floor. */
    public boolean hasPuzzle() {
        return shape == null
                && IntStream.rangeClosed(1, floors())
                        .anyMatch(depth -> level(depth).floor().puzzle());
    }

    /** Who plays unless a hero is asked for: none in a dungeon file, whose author chose what the player has. */
    public HeroClass usualHero() {
        return shape == null ? Heroes.NONE : Heroes.DEFAULT;
    }

    public boolean allPuzzles() {
        return shape == null
                && IntStream.rangeClosed(1, floors())
                        .allMatch(depth -> level(depth).floor().puzzle());
    }

    public int floors() {
        return levels.size();
    }

    public Level level(int depth) {
        FutureTask<Level> level = levels.get(depth - 1);
        level.run();
        try {
            return level.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("floor " + depth + " could not be made", e);
        }
    }

    /** Whether two dungeons have the same floors in the same order. */
    public boolean sameFloors(Dungeon other) {
        boolean same = floors() == other.floors();
        for (int depth = 1; same && depth <= floors(); depth++) {
            same = level(depth).floor().equals(other.level(depth).floor());
        }
        return same;
    }
}
