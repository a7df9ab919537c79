package keyward.cli.floors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.OutputFile;
import keyward.cli.common.ShapeOptions;
import keyward.cli.common.UsageException;
import keyward.generation.Level;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import keyward.storage.format.DungeonFile;
import keyward.ui.text.FloorText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Print the floors of a seed, or of many.",
        footer = {
            "  keyward generate --seed 42 > dungeon.json",
            "  keyward generate --seed 42 --depth 3 --format text",
            "  keyward generate --seed 1 --count 1000 --unique --size 5x6 --format jsonl",
            "  keyward generate --puzzle --count 20 -o puzzles.json"
        })
public final class GenerateCommand implements Callable<Integer> {
    private static final long MAX_UNIQUE = 100_000_000;

    // Were all floors equally likely, one that is left would be missed for this long with a chance of about e^-50.
    private static final int REPEATS = 2000;
    private static final int REPEATS_PER_FLOOR = 50;

    enum Format {
        JSON,
        JSONL,
        TEXT
    }

    private final Environment environment;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Any 64-bit integer or text. Only --puzzle can do without.")
    @Nullable
    Seed seed;

    @Option(names = "--puzzle", description = "Make small puzzles, each solved and graded. --count is then how many.")
    boolean puzzle;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = OutputFile.HELP)
    @Nullable
    Path output;

    @Option(names = "--depth", paramLabel = "D", description = "Only this floor of each seed.")
    @Nullable
    Integer depth;

    @Option(names = "--count", paramLabel = "N", description = "Cover N consecutive seeds.")
    long count = 1;

    @Option(names = "--unique", description = "Skip repeated floors, and go on until there are N floors.")
    boolean unique;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "json, jsonl (a floor a line) or text. The default is json, or jsonl for many seeds.")
    @Nullable
    Format format;

    @Option(names = "--threads", paramLabel = "N", description = Job.THREADS_HELP)
    @Nullable
    Integer threads;

    @Mixin
    ShapeOptions shape = new ShapeOptions();

    public GenerateCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        UsageException.requireRange("--count", count, 1, unique || puzzle ? MAX_UNIQUE : Job.MAX_COUNT);
        Format form = format != null ? format : count > 1 || unique ? Format.JSONL : Format.JSON;
        if (puzzle) {
            if (shape.given() || depth != null) {
                throw new UsageException(
                        "--puzzle draws its own boards, so it takes no shape option, --rank or --depth");
            }
            return OutputFile.print(output, environment, out -> puzzles(form, out));
        }
        Seed first = seed;
        if (first == null) {
            throw new UsageException("give a seed, as in --seed 42, or ask for --puzzle");
        }
        Sweep sweep = new Sweep(shape.generator(environment.config(), depth), first, depth);
        return OutputFile.print(output, environment, out -> floors(sweep, form, out));
    }

    private int puzzles(Format form, PrintStream out) {
        try (Job job = new Job(environment, threads, out)) {
            new PuzzlePrinter(job, form).print(seed != null ? seed : environment.freshSeed(), count);
        }
        return Exit.YES;
    }

    private int floors(Sweep sweep, Format form, PrintStream out) {
        Printer printer;
        try (Job job = new Job(environment, threads, out)) {
            printer = new Printer(job, sweep, form);
            printer.print();
        }
        if (printer.ranOut()) {
            environment
                    .err()
                    .println("keyward: this shape has run out of new floors: found " + printer.job.done() + " of "
                            + count + ", then " + printer.repeats
                            + " repeats in a row. Try a larger --size or more --monsters.");
            return Exit.NO;
        }
        return Exit.YES;
    }

    /** A floor's ID and its finished text, so that the one thread that prints has little else to do. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Printed(long id, byte[] text) {}

    private final class Printer {
        private final Job job;
        private final Sweep sweep;
        private final Format form;
        private final boolean array;
        private final IdSet seen = new IdSet();
        private final List<Level> dungeon = new ArrayList<>();
        private long repeats;
        private boolean started;

        Printer(Job job, Sweep sweep, Format form) {
            this.job = job;
            this.sweep = sweep;
            this.form = form;
            array = form == Format.JSON && count > 1;
        }

        void print() {
            long floors = count * sweep.floorsPerSeed();
            job.print(array ? "[\n" : "");
            if (unique) {
                job.run(Long.MAX_VALUE, count, this::render, this::takeIfNew);
            } else if (form == Format.JSON && depth == null) {
                job.run(floors, floors, index -> sweep.level(index).graded(), this::gather);
            } else {
                job.run(floors, floors, this::render, this::take);
            }
            job.print(form != Format.JSON ? "" : array ? "\n]\n" : "\n");
        }

        boolean ranOut() {
            return repeats >= REPEATS + REPEATS_PER_FLOOR * job.done();
        }

        private Printed render(long index) {
            Level level = sweep.level(index).graded();
            String text = switch (form) {
                case JSON -> DungeonFile.json(level);
                case JSONL -> DungeonFile.line(level) + "\n";
                case TEXT -> text(level);
            };
            return new Printed(level.floor().hash(), text.getBytes(UTF_8));
        }

        private boolean takeIfNew(Printed floor) {
            repeats = seen.add(floor.id()) ? 0 : repeats + 1;
            return repeats == 0 ? take(floor) : !ranOut();
        }

        private boolean take(Printed floor) {
            printItem(floor.text());
            job.count();
            return true;
        }

        private boolean gather(Level level) {
            dungeon.add(level);
            if (dungeon.size() == sweep.floorsPerSeed()) {
                printItem(DungeonFile.json(level.seed(), dungeon).getBytes(UTF_8));
                dungeon.clear();
            }
            job.count();
            return true;
        }

        private void printItem(byte[] text) {
            if (started && form != Format.JSONL) {
                job.print(array ? ",\n" : "\n");
            }
            started = true;
            job.print(text);
        }
    }

    private static String text(Level level) {
        String proof =
                level.proof().proved() ? "Proved: par " + level.proof().par() + ", grade " + level.grade() : "Unproved";
        return Caption.of(level, level.depth()) + "\n" + FloorText.draw(level.floor()) + proof + "\n";
    }
}
