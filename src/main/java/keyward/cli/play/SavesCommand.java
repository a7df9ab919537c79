package keyward.cli.play;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.storage.BadFileException;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.RunSummary;
import keyward.storage.format.Tags;
import keyward.ui.Host;
import keyward.ui.text.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keyward saves}. */
@Command(
        name = "saves",
        description = "List, label, rename or delete saved runs and dungeon files.",
        footer = {
            "  keyward saves label 2027-01-02-bcdf 'Nearly had it'",
            "  keyward saves rename 2027-01-02-bcdf best",
            "  keyward --load best"
        })
public final class SavesCommand implements Callable<Integer> {
    private static final String NAME = "A name in the list.";

    private final Environment environment;

    public SavesCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        Table runs = new Table("name", "seed", "floor", "turn", "state", "date", "about");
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
                        listing.date(),
                        listing.about());
            } else if (listing.fault() != null) {
                environment.err().println("Cannot read " + listing.fault().getMessage());
            } else {
                dungeons.add(listing.name());
            }
        }
        List<String> lines = runs.lines();
        environment.out().println(lines.size() > 1 ? String.join("\n", lines) : "No saved runs yet.");
        if (!dungeons.isEmpty()) {
            environment.out().println("\nDungeons: " + String.join(", ", dungeons));
        }
        return Exit.YES;
    }

    @Command(description = "Give a saved run a note to show in the list, or with no text clear it.")
    void label(
            @Parameters(index = "0", paramLabel = "NAME", description = NAME) String name,
            @Parameters(index = "1..*", paramLabel = "TEXT", description = "At most " + Tags.LONGEST + " characters.")
                    @Nullable
                    List<String> words)
            throws BadFileException {
        Home home = new Home(environment, false);
        new SaveKeeper(home).label(home.saves.own(name), words == null ? "" : String.join(" ", words));
        home.warnings.lines().forEach(environment.err()::println);
    }

    @Command(description = "Give a save, with its journal, another name. Nothing is overwritten.")
    void rename(
            @Parameters(index = "0", paramLabel = "OLD", description = NAME) String old,
            @Parameters(index = "1", paramLabel = "NEW", description = "A name that is not in use.") String name)
            throws BadFileException {
        Home home = new Home(environment, false);
        new SaveKeeper(home).rename(home.saves.own(old), name);
        home.warnings.lines().forEach(environment.err()::println);
    }

    @Command(description = "Delete saves and their journals, asking first about any but a finished run. Scores stay.")
    int delete(
            @Parameters(paramLabel = "NAME", arity = "1..*", description = NAME) List<String> names,
            @Option(
                            names = {"-y", "--yes"},
                            description = "Do not ask.")
                    boolean yes)
            throws BadFileException, IOException {
        Home home = new Home(environment, false);
        // A mistyped name is found before anything is deleted.
        Set<FolderItem> items = new LinkedHashSet<>();
        for (String name : names) {
            items.add(home.saves.own(name));
        }
        BufferedReader answers = environment.reader();
        int status = Exit.YES;
        for (FolderItem item : items) {
            Listing listing = Listing.of(item);
            if (yes || listing.kind(home.saves) == Host.Entry.Kind.FINISHED || confirms(listing, answers)) {
                new SaveKeeper(home).delete(item);
                environment.out().println("Deleted " + listing.name() + ".");
            } else {
                environment.err().println("Kept " + listing.name() + ". To delete it, answer y or add --yes.");
                status = Exit.NO;
            }
        }
        home.warnings.lines().forEach(environment.err()::println);
        return status;
    }

    private boolean confirms(Listing listing, BufferedReader answers) throws IOException {
        String what = listing.run() != null ? "an unfinished run" : "not a finished run";
        environment
                .err()
                .print(listing.name() + " is " + what + " (" + listing.summary() + "). Delete it for good? [y/N] ");
        String answer = answers.readLine();
        if (answer == null) {
            environment.err().println();
        }
        return answer != null && answer.strip().matches("(?i)y(es)?");
    }
}
