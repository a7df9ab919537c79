package keyward.cli.play;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.storage.BadFileException;
import keyward.storage.disk.Scores;
import picocli.CommandLine.Command;

/** {@code keyward scores}. */
@Command(name = "scores", description = "Show the local score table: ranked runs first, then the rest.")
public final class ScoresCommand implements Callable<Integer> {
    private final Environment environment;

    public ScoresCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        PrintWriter out = environment.writer();
        ScoreTable.lines(new Scores(environment.home()).all(), Integer.MAX_VALUE)
                .forEach(out::println);
        out.flush();
        return Exit.YES;
    }
}
