package keyward.cli.floors;

import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.ShapeOptions;
import keyward.cli.common.UsageException;
import keyward.generation.Layout;
import keyward.generation.Level;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "search",
        description = {
            "Find the seeds that have a floor passing every filter.",
            "Here --layout is a filter too, and changes no floor. Seeds go to standard output and a histogram of grades"
                    + " to standard error."
        },
        footer = {
            "  keyward search --depth 3 --grade 4",
            "  keyward search --par 60- --with ogre,archer --from 1000 --count 500"
        })
public final class SearchCommand implements Callable<Integer> {
    private final Environment environment;
    private final Histogram histogram = new Histogram();
    private @Nullable Seed lastMatch;
    private long matchingSeeds;

    @Option(names = "--from", paramLabel = "S", description = "The first seed to try; 1 by default.")
    Seed from = Seed.of(1);

    @Option(names = "--count", paramLabel = "N", description = "How many consecutive seeds to try; 1000 by default.")
    long count = 1000;

    @Option(names = "--depth", paramLabel = "D", description = "Look only at this floor of each seed.")
    @Nullable
    Integer depth;

    @Mixin
    Filters filters = new Filters();

    @Option(names = "--details", description = "Print each matching floor: seed, depth, grade, par, layout and ID.")
    boolean details;

    @Option(names = "--threads", paramLabel = "N", description = Job.THREADS_HELP)
    @Nullable
    Integer threads;

    @Mixin
    ShapeOptions shape = new ShapeOptions();

    public SearchCommand(Environment environment) {
        this.environment = environment;
    }

    /** @param line what to print, or null if the floor does not match */
    private record Finding(Seed seed, int grade, @Nullable String line) {}

    @Override
    public Integer call() throws BadFileException {
        UsageException.requireRange("--count", count, 1, Job.MAX_COUNT);
        filters.requirePossible();
        Layout layout = shape.takeLayout();
        Sweep sweep = new Sweep(shape.generator(environment.config(), depth), from, depth);
        long floors = count * sweep.floorsPerSeed();
        Job job = new Job(environment, threads);
        try (job) {
            job.run(floors, floors, index -> examine(sweep, index, layout), finding -> take(job, finding));
        }
        if (job.hasReader()) {
            environment.err().print(histogram.text() + matchingSeeds + " of " + count + " seeds matched.\n");
        }
        return matchingSeeds > 0 ? Exit.YES : Exit.NO;
    }

    private Finding examine(Sweep sweep, long index, @Nullable Layout layout) {
        Level level = sweep.level(index).graded();
        Seed seed = sweep.seed(index);
        boolean matches = (layout == null || layout == level.layout()) && filters.pass(level);
        return new Finding(seed, level.grade(), matches ? seed + (details ? details(level) : "") + "\n" : null);
    }

    private static String details(Level level) {
        Layout layout = level.layout();
        return "\t" + level.depth() + "\t" + level.grade() + "\t"
                + level.proof().par() + "\t" + (layout == null ? "" : layout.id()) + "\t"
                + level.floor().id();
    }

    private boolean take(Job job, Finding finding) {
        String line = finding.line();
        histogram.add(finding.grade(), line != null);
        if (line != null) {
            boolean newSeed = !finding.seed().equals(lastMatch);
            lastMatch = finding.seed();
            matchingSeeds += newSeed ? 1 : 0;
            if (newSeed || details) {
                job.print(line);
            }
        }
        job.count();
        return true;
    }
}
