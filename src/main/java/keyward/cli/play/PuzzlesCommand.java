package keyward.cli.play;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.UsageException;
import keyward.generation.Level;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.ui.PuzzleSet;
import keyward.ui.PuzzleText;
import keyward.ui.text.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keyward puzzles}. */
@Command(
        name = "puzzles",
        description = "List the puzzle campaign and your progress in it, or play a puzzle.",
        footer = {
            "  keyward puzzles            the list",
            "  keyward puzzles next       the first that you have not solved",
            "  keyward puzzles 7 --plain  one puzzle, line by line",
            "  keyward puzzles --daily    today's puzzle"
        })
public final class PuzzlesCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(paramLabel = "N|next", arity = "0..1", description = "The puzzle to play.")
    @Nullable
    String which;

    @Option(
            names = "--daily",
            paramLabel = "DATE",
            arity = "0..1",
            description = "Play the puzzle of today's UTC date, or of an earlier one.")
    @Nullable
    String daily;

    @Option(names = "--plain", description = "Play line by line, as with a screen reader.")
    boolean plain;

    @Option(names = "--json", description = "Play in JSON mode, or list with a line of JSON for each puzzle.")
    boolean json;

    @Option(names = "--no-save", description = "Write nothing: no save and no result.")
    boolean noSave;

    public PuzzlesCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() {
        if (which == null && daily == null) {
            return list();
        }
        if (which != null && daily != null) {
            throw new UsageException("a number and --daily each choose the puzzle; give only one");
        }
        if (plain && json) {
            throw new UsageException("--plain and --json each choose the interface; give only one");
        }
        return Launch.playPuzzle(environment, PlayRequest.onlyInterface(noSave, plain, json), choice());
    }

    private Launch.PuzzleChoice choice() {
        if (daily != null) {
            String date = Daily.parse(daily, environment.today());
            return campaign -> campaign.daily(date);
        }
        String typed = String.valueOf(which).strip();
        if (typed.equalsIgnoreCase("next")) {
            return Campaign::next;
        }
        if (!typed.matches("[0-9]{1,9}")) {
            throw new UsageException("give a puzzle's number or next, not " + Printable.quoted(typed)
                    + "; to play a file, use 'keyward --load FILE'");
        }
        return campaign -> campaign.open(Integer.parseInt(typed));
    }

    private int list() {
        Warnings warnings = new Warnings();
        PuzzleBook book = new PuzzleBook(environment.home(), warnings, true);
        List<PuzzleSet.Entry> entries = book.entries(book.campaign());
        PrintWriter out = environment.writer();
        if (json) {
            entries.forEach(entry -> out.println(json(entry, book.campaign().get(entry.number() - 1))));
        } else {
            Table table = new Table("#", "title", "shortest", "your best");
            entries.forEach(entry -> table.add(
                    entry.number(),
                    entry.title(),
                    entry.shortest(),
                    !entry.solved() ? "-" : entry.best() + (entry.perfect() ? " *" : "")));
            table.lines().forEach(out::println);
            out.println(PuzzleText.progress(entries));
            out.println("Play with: keyward puzzles next, keyward puzzles 7 or keyward puzzles --daily");
        }
        out.flush();
        warnings.lines().forEach(environment.err()::println);
        return Exit.YES;
    }

    private static String json(PuzzleSet.Entry entry, Level level) {
        return JsonOut.compact()
                .object(null)
                .put("number", entry.number())
                .put("id", level.floor().id())
                .put("title", entry.title())
                .put("hint", level.notes().hint())
                .put("shortest", entry.shortest())
                .raw("best", entry.solved() ? String.valueOf(entry.best()) : "null")
                .end()
                .toString();
    }
}
