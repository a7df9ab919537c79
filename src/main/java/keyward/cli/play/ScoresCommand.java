package keyward.cli.play;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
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
        Scorekeeper scorekeeper = new Scorekeeper(environment, environment.err()::println);
        Scores.Table table = scorekeeper.table(true);
        List<String> lines = ScoreTable.lines(table, Integer.MAX_VALUE);
        PrintWriter out = environment.writer();
        lines.forEach(out::println);
        out.flush();
        String damage = ScoreTable.damage(table);
        if (damage != null) {
            environment.err().println("keyward: " + Printable.of(scorekeeper.file() + ": " + damage));
        }
        return lines.isEmpty() ? Exit.TROUBLE : Exit.YES;
    }
}
