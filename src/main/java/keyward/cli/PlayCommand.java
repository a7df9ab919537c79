package keyward.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import keyward.cli.common.Environment;
import keyward.cli.common.ShapeOptions;
import keyward.cli.common.UsageException;
import keyward.cli.play.Launch;
import keyward.cli.play.PlayRequest;
import keyward.content.heroes.HeroClass;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import keyward.storage.format.Tags;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "keyward",
        description = {
            "Find the key, reach the door, ten floors down.",
            "With no options, it resumes your run in progress or starts a new one."
        },
        optionListHeading = "%nOptions:%n",
        commandListHeading = "%nCommands:%n",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Success.",
            "1:A negative answer: no proof, no match, a divergence, not a word.",
            "2:Bad usage, a bad file, or a failure."
        },
        footer = {
            "  keyward                          play",
            "  keyward --seed \"dark tower\"      the same dungeon on every machine",
            "  keyward --daily                  today's dungeon",
            "  keyward --load tutorial          a saved run or a dungeon file",
            "  keyward --size 2 --monsters 1    the smallest dungeon",
            "  keyward solve --seed 42          see a way through each floor",
            "  keyward generate --help          more about a command"
        })
final class PlayCommand implements Callable<Integer> {
    private final Environment environment;

    @Option(names = "--new", description = "Start a run with a fresh seed.")
    boolean fresh;

    @Option(names = "--seed", paramLabel = "S", description = "Start a run from any 64-bit integer or text.")
    @Nullable
    Seed seed;

    @Option(
            names = "--daily",
            paramLabel = "DATE",
            arity = "0..1",
            description = "Start the standard dungeon of today's UTC date, or of an earlier one.")
    @Nullable
    String daily;

    @Option(
            names = "--load",
            paramLabel = "FILE-OR-NAME",
            description = "Continue a saved run, or start one in a dungeon file.")
    @Nullable
    String load;

    @Option(
            names = "--hero",
            paramLabel = "NAME",
            completionCandidates = HeroNames.class,
            description = "Start a run as one of: ${COMPLETION-CANDIDATES}.")
    @Nullable
    HeroClass hero;

    @Option(names = "--save", paramLabel = "FILE", description = "Keep the run in this file.")
    @Nullable
    Path save;

    @Option(names = "--no-save", description = "Write nothing: no save, no score, no settings.")
    boolean noSave;

    @Option(names = "--plain", description = "Play line by line, as with a screen reader.")
    boolean plain;

    @Option(names = "--json", description = "Play line by line, with one JSON object for each line.")
    boolean json;

    @Option(names = "--practice", description = "Allow undo and hints. The run is not ranked.")
    boolean practice;

    @Option(
            names = "--name",
            paramLabel = "PLAYER",
            description = "Put your name on the run, for 'keyward scores FILE...'.")
    @Nullable
    String name;

    @Option(names = "--ghost", paramLabel = "FILE", description = "Race another run of the same dungeon.")
    @Nullable
    String ghost;

    @Option(names = "--record", paramLabel = "FILE", description = "Stream the run to a file as it is played.")
    @Nullable
    Path record;

    @Mixin
    ShapeOptions shape = new ShapeOptions();

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version and notices.")
    boolean version;

    PlayCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        return Launch.play(environment, request());
    }

    PlayRequest request() throws BadFileException {
        List<String> starts = Stream.of(
                        fresh ? "--new" : null,
                        seed != null ? "--seed" : null,
                        daily != null ? "--daily" : null,
                        load != null ? "--load" : null)
                .filter(Objects::nonNull)
                .toList();
        if (starts.size() > 1) {
            throw new UsageException(starts.get(0) + " and " + starts.get(1) + " each choose the run; give only one");
        }
        if (plain && json) {
            throw new UsageException("--plain and --json each choose the interface; give only one");
        }
        if (shape.given() && (daily != null || load != null)) {
            throw new UsageException(
                    starts.get(0) + " decides the dungeon, so it takes no shape option, --difficulty or --rank");
        }
        if (hero != null && daily != null) {
            throw new UsageException("the date decides the hero of a daily, so --daily takes no --hero");
        }
        if (noSave && (save != null || record != null)) {
            throw new UsageException("--no-save writes nothing, so it takes no --save or --record");
        }
        if (name != null && (name.isBlank() || name.strip().length() > Tags.LONGEST)) {
            throw new UsageException("--name takes 1 to " + Tags.LONGEST + " characters");
        }
        Generator generator = shape.given() ? shape.generator(environment.config(), null) : null;
        return new PlayRequest(
                fresh, seed, daily, load, save, noSave, plain, json, practice, name, ghost, record, generator, hero);
    }
}
