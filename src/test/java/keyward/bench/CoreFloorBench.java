package keyward.bench;

import java.util.concurrent.TimeUnit;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.random.Seed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole floors. With {@code -t 2}, each thread makes its own. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CoreFloorBench {

    private final Generator tiny = generator(5, 6, 1, true);
    private final Generator huge = generator(1000, 1000, 10_000, false);
    private final Generator crowded = generator(40, 40, 1000, false);
    private long made;

    static Generator generator(int width, int height, int monsters, boolean unproved) {
        Shape shape = new Shape(new Shape.Size(width, height), monsters, 1, null, null, unproved);
        return new Generator(shape, Difficulty.STANDARD);
    }

    /** Depths 1 to 10 in turn. */
    @Benchmark
    public Level provedAndGraded() {
        made++;
        return Generator.STANDARD
                .level(Seed.of(made / 10), 1 + (int) (made % 10))
                .graded();
    }

    @Benchmark
    public String unprovedFiveBySixWithId() {
        return tiny.level(Seed.of(made++), 1).floor().id();
    }

    @Benchmark
    public Level largest() {
        return huge.level(Seed.of(made++), 1);
    }

    @Benchmark
    public Level tooCrowdedToProve() {
        return crowded.level(Seed.of(made++), 9);
    }
}
