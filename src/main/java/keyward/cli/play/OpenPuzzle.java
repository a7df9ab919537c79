package keyward.cli.play;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import keyward.history.Standing;
import keyward.puzzle.Shortest;
import keyward.rules.Floor;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Turn;
import keyward.run.Visit;
import keyward.storage.BadFileException;
import keyward.storage.disk.Disk;
import keyward.storage.disk.OpenedFile;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleSet;
import keyward.ui.PuzzleText;
import org.jspecify.annotations.Nullable;

/** The puzzle side of a run: it keeps results, knows the minimum, and watches the file that the run began in. */
final class OpenPuzzle implements PuzzleRun, PuzzleSet {
    private final Home home;
    private final RunOpener runs;
    private final SavedRun run;
    private @Nullable Path file;
    private String stamp = "";

    OpenPuzzle(Home home, RunOpener runs, SavedRun run) {
        this.home = home;
        this.runs = runs;
        this.run = run;
    }

    /** The stamp must have been taken before the file was read. A pipe or a sample in the jar is not watched. */
    void watch(Path source, String stampWhenRead) {
        boolean ordinary = source.getFileSystem().equals(FileSystems.getDefault()) && Files.isRegularFile(source);
        file = ordinary ? source : null;
        stamp = stampWhenRead;
    }

    private Game game() {
        return run.run().game();
    }

    private boolean several() {
        return game().dungeon().floors() > 1;
    }

    private @Nullable String date() {
        return Campaign.dateOf(run.source());
    }

    /** The command that opens this puzzle again, or null if it came from a file. */
    @Nullable
    String command() {
        int number = several() ? 0 : home.puzzles.number(game().floor());
        return date() != null ? "keyward puzzles --daily " + date() : number > 0 ? "keyward puzzles " + number : null;
    }

    /** The same command, if it would go on with this run and not start another. */
    @Nullable
    String resumeCommand() {
        return run.isKeptIn(runs.campaign.saveOf(game().floor())) ? command() : null;
    }

    @Override
    public Standing standing(boolean wait) {
        PuzzleBook book = home.puzzles;
        Game game = game();
        Floor floor = game.floor();
        if (date() != null) {
            return new Standing(
                    "Daily puzzle", 0, book.best(floor), game.level().notes().shortest(), false, date());
        }
        book.search(game.level(), wait);
        int number = several() ? game.depth() : book.number(floor);
        String name = number == 0
                ? "Puzzle"
                : "Puzzle " + number + "/"
                        + (several() ? game.dungeon().floors() : book.campaign().size());
        Shortest found = book.found(floor);
        return new Standing(
                name,
                number,
                book.best(floor),
                book.shortest(floor),
                found != null && found.result() == Shortest.Result.IMPOSSIBLE,
                null);
    }

    /** Keeps the result if a turn solved a floor. The last floor's is told by the interface, and any other's here. */
    void note(Turn turn) {
        Game before = turn.before();
        Visit left = turn.after().visits().size() < before.depth()
                ? null
                : turn.after().visits().get(before.depth() - 1);
        if (left == null || !left.cleared() || before.visit().cleared() || turn.command() == Command.Simple.UNDO) {
            return;
        }
        try {
            home.puzzles.solved(before.floor(), left.state().turn());
        } catch (BadFileException e) {
            run.report("This result was not kept. " + e.getMessage());
        }
        if (turn.after().depth() != before.depth()) {
            run.tell(PuzzleText.solved(left.state().turn(), home.puzzles.shortest(before.floor())));
        }
    }

    @Override
    public PuzzleSet set() {
        return several() ? this : runs.campaign;
    }

    @Override
    public List<Entry> entries() {
        Dungeon dungeon = game().dungeon();
        return home.puzzles.entries(IntStream.rangeClosed(1, dungeon.floors())
                .mapToObj(dungeon::level)
                .toList());
    }

    @Override
    public OpenRun open(int number) throws Host.Unavailable {
        Dungeon dungeon = game().dungeon();
        if (number < 1 || number > dungeon.floors()) {
            throw new Host.Unavailable("this file has puzzles 1 to " + dungeon.floors());
        }
        try {
            return start(dungeon, number);
        } catch (BadFileException e) {
            throw new Host.Unavailable(e.getMessage());
        }
    }

    private SavedRun start(Dungeon dungeon, int depth) throws BadFileException {
        SavedRun next = runs.start(Game.startAt(dungeon, depth), Mode.PUZZLE, run.source(), null);
        if (file != null) {
            next.watch(file, stamp);
        }
        return next;
    }

    @Override
    public boolean live() {
        return file != null || home.puzzles.searching(game().floor());
    }

    @Override
    public @Nullable OpenRun reloaded() throws Host.Unavailable {
        Path source = file;
        String now = source == null ? "" : Disk.stamp(source);
        // An editor may leave the file empty or missing for a moment while it saves.
        if (source == null || now.isEmpty() || now.equals(stamp)) {
            return null;
        }
        stamp = now;
        try {
            Dungeon dungeon = runs.dungeon(OpenedFile.read(source), source);
            if (!dungeon.allPuzzles()) {
                throw new BadFileException(source, "it is no longer a puzzle; load it again to play it as a dungeon");
            }
            SavedRun next = start(dungeon, Math.min(game().depth(), dungeon.floors()));
            next.tell(PuzzleText.RELOADED);
            run.supersede();
            return next;
        } catch (BadFileException e) {
            throw new Host.Unavailable(e.getMessage());
        }
    }
}
