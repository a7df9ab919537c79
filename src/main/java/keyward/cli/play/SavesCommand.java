package keyward.cli.play;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.storage.BadFileException;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.RunSummary;
import picocli.CommandLine.Command;

/** {@code keyward saves}. */
@Command(name = "saves", description = "List saved runs and dungeon files. --load takes any name in the list.")
public final class SavesCommand implements Callable<Integer> {
    private final Environment environment;

    public SavesCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        Table runs = new Table("name", "seed", "floor", "turn", "state", "date");
        List<String> dungeons = new ArrayList<>();
        for (Listing listing : Listing.of(new SaveFolder(environment.home()))) {
            RunSummary run = listing.run();
            if (run != null) {
                Object seed = run.seed() == null ? "-" : run.seed();
                runs.add(
                        listing.name(),
                        seed,
                        run.depth(),
                        run.turn(),
                        run.status().id(),
                        listing.date());
            } else if (listing.fault() != null) {
                environment.err().println("Cannot read " + listing.fault().getMessage());
            } else {
                dungeons.add(listing.name());
            }
        }
        List<String> lines = runs.lines();
        PrintWriter out = environment.writer();
        (lines.size() > 1 ? lines : List.of("No saved runs yet.")).forEach(out::println);
        if (!dungeons.isEmpty()) {
            out.println();
            out.println("Dungeons: " + String.join(", ", dungeons));
        }
        out.flush();
        return Exit.YES;
    }
}
