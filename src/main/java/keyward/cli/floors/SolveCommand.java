package keyward.cli.floors;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.ShapeOptions;
import keyward.cli.common.UsageException;
import keyward.cli.play.Script;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.puzzle.ShortestSearch;
import keyward.random.Seed;
import keyward.rules.Floor;
import keyward.run.Dungeon;
import keyward.solver.Proof;
import keyward.solver.Solver;
import keyward.solver.Verdict;
import keyward.storage.BadFileException;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.DungeonFile;
import keyward.storage.json.JsonOut;
import keyward.ui.text.FloorText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Say whether each floor can be won unhurt, and draw the route.",
        footer = {
            "  keyward solve --seed 42 --depth 3",
            "  keyward solve dungeon.json --json",
            "  keyward solve puzzle.json --shortest"
        })
public final class SolveCommand implements Callable<Integer> {
    private static final int MAX_BUDGET = 100_000_000;

    private final Environment environment;
    private boolean allProved = true;

    @Parameters(paramLabel = "FILE-OR-NAME", arity = "0..1", description = "A dungeon file.")
    @Nullable
    String file;

    @Option(names = "--seed", paramLabel = "S", description = "Solve this seed's floors instead of a file.")
    @Nullable
    Seed seed;

    @Option(names = "--depth", paramLabel = "D", description = "Only this floor.")
    @Nullable
    Integer depth;

    @Option(names = "--json", description = "Print a line of JSON for each floor.")
    boolean json;

    @Option(
            names = "--shortest",
            description = "Find the fewest turns, with words and boons, and check the author's solution.")
    boolean shortest;

    @Option(names = "--budget", paramLabel = "NODES", description = "How far to search a floor that is hard to settle.")
    @Nullable
    Integer budget;

    @Mixin
    ShapeOptions shape = new ShapeOptions();

    public SolveCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        if (budget != null) {
            UsageException.requireRange("--budget", budget, 1, MAX_BUDGET);
        }
        if (file != null && seed == null) {
            return solveFile(file);
        }
        Seed given = seed;
        if (given == null || file != null) {
            throw new UsageException("give either a dungeon file or --seed");
        }
        Generator generator = shape.generator(environment.config(), depth);
        return solve(generator.shape().floors(), generator.difficulty(), at -> generator.level(given, at));
    }

    private int solveFile(String name) throws BadFileException {
        if (shape.given()) {
            throw new UsageException("shape options go with --seed; a dungeon file has its floors already");
        }
        Path path = new SaveFolder(environment.home()).find(name);
        Dungeon dungeon =
                DungeonFile.read(path, environment.config().game().generator().difficulty());
        if (depth != null) {
            UsageException.requireRange("--depth in this file", depth, 1, dungeon.floors());
        }
        return solve(dungeon.floors(), dungeon.difficulty(), dungeon::level);
    }

    private int solve(int floors, Difficulty difficulty, IntFunction<Level> levels) throws BadFileException {
        int health = difficulty.health();
        int first = depth != null ? depth : 1;
        int count = depth != null ? 1 : floors;
        if (shortest) {
            return shortest(first, count, difficulty, levels);
        }
        try (Job job = new Job(environment, null)) {
            job.run(count, count, index -> settle(levels, first + (int) index, health), solution -> {
                job.print(json ? solution.json().end() + "\n" : (job.done() == 0 ? "" : "\n") + solution.text());
                job.count();
                allProved &= solution.proof().proved();
                return true;
            });
        }
        return allProved ? Exit.YES : Exit.NO;
    }

    /** One floor at a time, so that the memory limit holds for the whole command. */
    private int shortest(int first, int count, Difficulty difficulty, IntFunction<Level> levels)
            throws BadFileException {
        Script script = new Script(environment);
        ShortestSearch.Limit limit =
                budget == null ? ShortestSearch.Limit.FULL : ShortestSearch.Limit.positions(budget);
        List<String> carried = List.of();
        for (int at = first; at < first + count && !environment.out().checkError(); at++) {
            Level level = levels.apply(at);
            List<String> own = level.notes().solution();
            ShortestReport report = ShortestReport.of(level, difficulty, own.isEmpty() ? carried : own, script, limit);
            // A puzzle hands nothing on to the next floor, so a solution can run on through several.
            carried = report.author() != null && level.floor().puzzle()
                    ? report.author().leftOver()
                    : List.of();
            allProved &= report.sound();
            if (json) {
                Solution plain = settle(levels, at, difficulty.health());
                JsonOut out = plain.json();
                report.write(out, plain.proof());
                environment.out().print(out.end() + "\n");
            } else {
                environment
                        .out()
                        .print((at == first ? "" : "\n") + Caption.of(level, at) + "\n" + FloorText.draw(level.floor())
                                + report.text());
            }
        }
        return allProved ? Exit.YES : Exit.NO;
    }

    /** A floor that is proved already keeps its route, so that par is the one the game shows. */
    private Solution settle(IntFunction<Level> levels, int at, int usualHealth) {
        Level level = levels.apply(at);
        Floor floor = level.floor();
        int health = floor.kit().health() > 0 ? floor.kit().health() : usualHealth;
        Proof proof = level.proof();
        if (proof.verdict() == Verdict.UNKNOWN || proof.verdict() == Verdict.UNPROVED) {
            proof = Solver.solve(floor, health, budget != null ? budget : Solver.budget(floor, Solver.THOROUGH));
        }
        return new Solution(level, at, health, proof);
    }
}
