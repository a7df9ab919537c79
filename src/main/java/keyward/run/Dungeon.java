package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.random.Seed;
import org.jspecify.annotations.Nullable;

/** The floors of a run, and the settings that it started with. */
public final class Dungeon {
    private final @Nullable Seed seed;
    private final Difficulty difficulty;
    private final @Nullable Shape shape;
    private final List<FutureTask<Level>> levels = new ArrayList<>();

    /** A class rather than a lambda, which would be slow to link before the first frame. */
    private record Recipe(Generator generator, Seed seed, int depth) implements Callable<Level> {
        @Override
        public Level call() {
            return generator.level(seed, depth);
        }
    }

    private record Made(Level call) implements Callable<Level> {}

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
            dungeon.levels.add(new FutureTask<>(new Recipe(generator, seed, depth)));
        }
        return dungeon;
    }

    /** Floors that already exist. {@code shape} is null if they came from a dungeon file. */
    public static Dungeon of(@Nullable Seed seed, Difficulty difficulty, @Nullable Shape shape, List<Level> levels) {
        Dungeon dungeon = new Dungeon(seed, difficulty, shape);
        for (Level level : levels) {
            dungeon.levels.add(new FutureTask<>(new Made(level)));
        }
        return dungeon;
    }

    public @Nullable Seed seed() {
        return seed;
    }

    public Difficulty difficulty() {
        return difficulty;
    }

    /** The shape it was generated with, or null if it came from a dungeon file. */
    public @Nullable Shape shape() {
        return shape;
    }

    /** Whether this is the game that everyone gets from the seed alone. */
    public boolean standard() {
        return shape != null && shape.standard() && difficulty.standard();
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
