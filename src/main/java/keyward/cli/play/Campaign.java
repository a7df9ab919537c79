package keyward.cli.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.generation.Notes;
import keyward.puzzle.PuzzleGenerator;
import keyward.random.Seed;
import keyward.rules.Floor;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.storage.BadFileException;
import keyward.storage.disk.OpenedFile;
import keyward.ui.Host;
import keyward.ui.PuzzleSet;
import org.jspecify.annotations.Nullable;

/** Opens the puzzles that come with the game: the campaign's, and each day's. */
final class Campaign implements PuzzleSet {
    private static final String DAILY_SOURCE = "daily-puzzle-";

    private final Home home;
    private final RunOpener runs;

    Campaign(Home home, RunOpener runs) {
        this.home = home;
        this.runs = runs;
    }

    @Override
    public List<Entry> entries() {
        return home.puzzles.entries(home.puzzles.campaign());
    }

    @Override
    public SavedRun open(int number) throws Host.Unavailable {
        List<Level> levels = home.puzzles.campaign();
        if (number < 1 || number > levels.size()) {
            throw new Host.Unavailable("the campaign has puzzles 1 to " + levels.size());
        }
        return open(levels.get(number - 1), PuzzleBook.CAMPAIGN);
    }

    /** The first puzzle that is not solved. */
    SavedRun next() throws Host.Unavailable {
        return open(Math.max(1, unsolvedAfter(0)));
    }

    /** A day's puzzle. Its solution is left out, since the save may be shared or looked into. */
    SavedRun daily(String date) throws Host.Unavailable {
        Level level = new PuzzleGenerator().daily(Seed.parse(DAILY_SOURCE + date));
        return open(
                level.with(new Notes(
                        "The puzzle of " + date,
                        "It needs a word.",
                        List.of(),
                        level.notes().shortest())),
                DAILY_SOURCE + date);
    }

    /** The date of the daily puzzle that a run's source names, or null. */
    static @Nullable String dateOf(@Nullable String source) {
        return source != null && source.matches(DAILY_SOURCE + Daily.DATE)
                ? source.substring(DAILY_SOURCE.length())
                : null;
    }

    /** Each puzzle has one save, named after its floor. */
    Path saveOf(Floor floor) {
        return home.saves.place("puzzle-" + floor.id());
    }

    /** The save goes on if it is there, and is dropped once the puzzle is solved. */
    private SavedRun open(Level level, String source) throws Host.Unavailable {
        Path file = saveOf(level.floor());
        if (runs.isPlaying(file)) {
            throw new Host.Unavailable("you are playing that puzzle now");
        }
        Notes notes = level.notes();
        Dungeon dungeon = Dungeon.of(
                null,
                Difficulty.STANDARD,
                null,
                List.of(level.with(new Notes(notes.title(), notes.hint(), List.of(), notes.shortest()))));
        try {
            SavedRun run = resumed(file, dungeon);
            if (run == null) {
                run = runs.start(
                        Game.start(dungeon), Mode.PUZZLE, source, home.readOnly || Files.exists(file) ? null : file);
            }
            run.dropIfUnplayed();
            run.dropIfSolved();
            return run;
        } catch (BadFileException e) {
            throw new Host.Unavailable(e.getMessage());
        }
    }

    /** Null if there is no such save. One that is damaged, in use or of something else is left as it is. */
    private @Nullable SavedRun resumed(Path file, Dungeon dungeon) {
        try {
            if (!home.readOnly
                    && Files.exists(file)
                    && OpenedFile.readRun(file).start().dungeon().sameFloors(dungeon)) {
                return runs.load(file, false, null);
            }
        } catch (BadFileException e) {
            home.warnings.add("Passed over " + e.getMessage());
        }
        return null;
    }
}
