package keyward.cli.play;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.UsageException;
import keyward.storage.BadFileException;
import keyward.storage.disk.CastFile;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.RecordingFollower;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import keyward.ui.screen.Screens;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keyward replay}. */
@Command(name = "replay", description = "Watch a run again, check it against the rules, or follow one being played.")
public final class ReplayCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";

    private final Environment environment;

    @Parameters(paramLabel = "FILE-OR-NAME", description = "A saved run, a recording, or - for standard input.")
    private String name = "";

    @Option(names = "--verify", description = "Play every turn again with no screen, and name the first that differs.")
    private boolean verify;

    @Option(names = "--follow", description = "Keep up with a recording as it grows, checking each turn.")
    private boolean follow;

    @Option(names = "--cast", paramLabel = "OUT", description = "Write an asciinema file.")
    private @Nullable Path cast;

    @Option(names = "--plain", description = "Tell the run in lines of text, as when output is not a terminal.")
    private boolean plain;

    public ReplayCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        if ((verify ? 1 : 0) + (follow ? 1 : 0) + (cast != null ? 1 : 0) > 1) {
            throw new UsageException("choose only one of --verify, --follow and --cast");
        }
        boolean piped = name.equals(STANDARD_INPUT);
        if (follow) {
            RecordingFollower follower = piped ? pipe() : RecordingFollower.of(file(), true);
            return new ReplayViewer(environment, plain, piped).follow(follower).diverged() ? Exit.NO : Exit.YES;
        }
        OpenedFile opened = piped ? null : OpenedFile.run(file());
        if (verify) {
            ReplayCheck check = opened == null ? ReplayCheck.of(pipe().whole()) : opened.verify();
            environment.out().println(check.finding());
            ShowCommand.standing(check.history()).forEach(environment.out()::println);
            ShowCommand.reportDamage(opened, environment);
            return check.passed() ? Exit.YES : Exit.NO;
        }
        History history = opened == null ? pipe().whole() : opened.history();
        ShowCommand.reportDamage(opened, environment);
        if (cast != null) {
            CastFile film = new CastFile(cast);
            Screens.film(history, film::add);
            film.write();
        } else {
            new ReplayViewer(environment, plain, piped).watch(history);
        }
        return Exit.YES;
    }

    private Path file() throws BadFileException {
        return new SaveFolder(environment.home()).find(name);
    }

    private RecordingFollower pipe() throws BadFileException {
        return RecordingFollower.of(environment.in(), "standard input");
    }
}
