package keyward.cli.floors;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.ShapeOptions;
import keyward.cli.common.UsageException;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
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
            "Find the seeds that have a floor passing every filter. --region, --boss and --total ask about the whole run.",
            "Here --layout is a filter too, and changes no floor. Seeds go to standard output and a histogram of grades"
                    + " to standard error."
        },
        footer = {
            "  keyward search --depth 3 --grade 4",
            "  keyward search --par 60- --with ogre,archer --from 1000 --count 500",
            "  keyward search --region gardens,forge --total 25-30"
        })
public final class SearchCommand implements Callable<Integer> {
    private final Environment environment;
    private final Histogram histogram = new Histogram();
    private @Nullable Seed lastMatch;
    private long matchingSeeds;
    private boolean graded;

    @Option(names = "--from", paramLabel = "S", description = "The first seed to try; 1 by default.")
    Seed from = Seed.of(1);

    @Option(names = "--count", paramLabel = "N", description = "How many consecutive seeds to try; 1000 by default.")
    long count = 1000;

    @Option(names = "--depth", paramLabel = "D", description = "Look only at this floor of each seed.")
    @Nullable
    Integer depth;

    @Mixin
    Filters filters = new Filters();

    @Mixin
    RunFilters runFilters = new RunFilters();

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

    /**
     * @param grade null if no floor had to be made
     * @param line what to print, or null if the floor does not match
     */
    private record Finding(
            Seed seed, @Nullable Integer grade, @Nullable String line) {}

    @Override
    public Integer call() throws BadFileException {
        UsageException.requireRange("--count", count, 1, Job.MAX_COUNT);
        filters.requirePossible();
        Layout layout = shape.takeLayout();
        Sweep sweep = new Sweep(shape.generator(environment.config(), depth), from, depth);
        runFilters.requirePossible(sweep.generator());
        long floors = count * sweep.floorsPerSeed();
        boolean wholeRuns = runFilters.given();
        Job job = new Job(environment, threads);
        try (job) {
            if (wholeRuns) {
                job.run(
                        count,
                        count,
                        index -> examineRun(sweep.generator(), from.plus(index), layout),
                        found -> take(job, found));
            } else {
                job.run(
                        floors,
                        floors,
                        index -> List.of(
                                examine(sweep.seed(index), sweep.level(index).graded(), layout, true)),
                        found -> take(job, found));
            }
        }
        if (job.hasReader()) {
            environment
                    .err()
                    .print((graded ? histogram.text() : "") + matchingSeeds + " of " + count + " seeds matched.\n");
        }
        return matchingSeeds > 0 ? Exit.YES : Exit.NO;
    }

    /** Makes no floor for a seed that draws other regions or bosses, nor when the draw is all that is asked about. */
    private List<Finding> examineRun(Generator generator, Seed seed, @Nullable Layout layout) {
        if (!runFilters.drawnBy(seed, generator)) {
            return List.of();
        }
        boolean asksOfFloors = details || layout != null || filters.given() || !runFilters.total.equals(Range.ANY);
        if (!asksOfFloors
                && generator.shape().standard()
                && generator.difficulty().monsterPercent() >= Difficulty.STANDARD.monsterPercent()) {
            return List.of(new Finding(seed, null, seed + "\n"));
        }
        List<Level> run = IntStream.rangeClosed(1, generator.shape().floors())
                .mapToObj(floor -> generator.level(seed, floor).graded())
                .toList();
        boolean passes = runFilters.pass(run);
        List<Level> wanted = depth == null
                ? run
                : List.of(
                        depth <= run.size()
                                ? run.get(depth - 1)
                                : generator.level(seed, depth).graded());
        return wanted.stream()
                .map(level -> examine(seed, level, layout, passes))
                .toList();
    }

    private Finding examine(Seed seed, Level level, @Nullable Layout layout, boolean runPasses) {
        boolean matches = runPasses && (layout == null || layout == level.layout()) && filters.pass(level);
        return new Finding(seed, level.grade(), matches ? seed + (details ? details(level) : "") + "\n" : null);
    }

    private static String details(Level level) {
        Layout layout = level.layout();
        return "\t" + level.depth() + "\t" + level.grade() + "\t"
                + level.proof().par() + "\t" + (layout == null ? "" : layout.id()) + "\t"
                + level.floor().id();
    }

    private boolean take(Job job, List<Finding> findings) {
        findings.forEach(finding -> report(job, finding));
        job.count();
        return true;
    }

    private void report(Job job, Finding finding) {
        String line = finding.line();
        if (finding.grade() != null) {
            histogram.add(finding.grade(), line != null);
            graded = true;
        }
        if (line != null) {
            boolean newSeed = !finding.seed().equals(lastMatch);
            lastMatch = finding.seed();
            matchingSeeds += newSeed ? 1 : 0;
            if (newSeed || details) {
                job.print(line);
            }
        }
    }
}
