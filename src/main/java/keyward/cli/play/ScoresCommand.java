package keyward.cli.play;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keyward scores}. */
@Command(
        name = "scores",
        description = "Show your score table, or verify some runs and show theirs.",
        footer = {"  keyward --seed cup --name Ann --save ann.json", "  keyward scores ann.json bob.json"})
public final class ScoresCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(paramLabel = "FILE", description = "Saved runs or recordings, to be placed against each other.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print a line of JSON for each run.")
    private boolean json;

    public ScoresCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        return files.isEmpty() ? ownTable() : competition();
    }

    private int ownTable() throws BadFileException {
        Scorekeeper scorekeeper = new Scorekeeper(environment, environment.err()::println);
        Scores.Table table = scorekeeper.table(true);
        List<String> lines = json ? ScoreTable.jsonLines(table) : ScoreTable.lines(table);
        print(lines);
        String damage = ScoreTable.damage(table);
        if (damage != null) {
            environment.err().println("keyward: " + Printable.of(scorekeeper.file() + ": " + damage));
        }
        return damage != null && lines.isEmpty() ? Exit.TROUBLE : Exit.YES;
    }

    private int competition() {
        SaveFolder saves = new SaveFolder(environment.home());
        Competition competition = new Competition();
        int status = Exit.YES;
        for (String file : files) {
            try {
                OpenedFile opened = OpenedFile.run(saves.find(file));
                boolean verified = competition.add(Printable.of(file), opened.verify());
                status = Math.max(status, verified ? Exit.YES : Exit.NO);
                ShowCommand.reportDamage(opened, environment);
            } catch (BadFileException e) {
                environment.err().println("keyward: " + e.getMessage());
                status = Exit.TROUBLE;
            }
        }
        print(json ? competition.jsonLines() : competition.lines());
        return status;
    }

    private void print(List<String> lines) {
        PrintWriter out = environment.writer();
        lines.forEach(out::println);
        out.flush();
    }
}
