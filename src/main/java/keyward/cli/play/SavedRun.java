package keyward.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import keyward.history.News;
import keyward.run.Dungeon;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.Disk;
import keyward.storage.disk.Recorder;
import keyward.storage.disk.Save;
import keyward.storage.format.History;
import keyward.storage.format.Tags;
import keyward.ui.OpenRun;
import keyward.ui.Summary;
import org.jspecify.annotations.Nullable;

/** A run being played, with its save, its lines in the score table, and any recording or ghost. */
final class SavedRun implements OpenRun {
    private final Home home;
    private final History history;

    /** Null under {@code --no-save}. */
    private final @Nullable Save save;

    /** The dungeon file as the player named it. The save keeps only the last part of that. */
    private final @Nullable String source;

    private final Consumer<SavedRun> onBegin;
    private final List<String> notices = new ArrayList<>();

    /** Lets a signal's thread close the save between turns. */
    private final ReentrantLock busy = new ReentrantLock();

    private @Nullable Recorder recorder;
    private @Nullable GhostSource ghost;

    /** The marks that the player need not be told of. */
    private Mode told;

    /** The file in which the score table believes the run to be in play, or null. */
    private @Nullable Path playedIn;

    /** Whether the game chose its file, which is then not worth keeping until it has a turn. */
    private boolean droppable;

    private boolean droppedIfSolved;
    private boolean superseded;
    private @Nullable OpenPuzzle puzzle;

    private boolean played;
    private boolean scored;

    SavedRun(Home home, History history, @Nullable Save save, @Nullable String source, Consumer<SavedRun> onBegin) {
        this.home = home;
        this.history = history;
        this.save = save;
        this.source = source;
        this.onBegin = onBegin;
        if (save == null && !isOver()) {
            run().mark(Mark.NO_SAVE);
        }
        told = history.mode();
    }

    void dropIfUnplayed() {
        droppable = true;
    }

    @Override
    public boolean unplayed() {
        boolean spent = superseded || (droppedIfSolved && history.current().status() == Status.WON);
        return droppable && (history.total() == 0 || spent) && label().isEmpty();
    }

    /** For a puzzle that comes with the game, of which only the result is worth keeping. */
    void dropIfSolved() {
        droppedIfSolved = true;
    }

    /** For a puzzle whose file has changed, so that each edit does not leave a save behind. */
    void supersede() {
        superseded = true;
    }

    void playAsPuzzle(RunOpener runs) {
        puzzle = new OpenPuzzle(home, runs, this);
    }

    void watch(Path file, String stamp) {
        if (puzzle != null) {
            puzzle.watch(file, stamp);
        }
    }

    @Override
    public @Nullable OpenPuzzle puzzle() {
        return puzzle;
    }

    @Override
    public String label() {
        return Objects.requireNonNullElse(history.header().tags().label(), "");
    }

    @Override
    public void label(String text) {
        write(save -> {
            save.tag(new Tags(history.header().tags().name(), text));
            save.begin();
        });
    }

    void recordTo(Recorder chosen) {
        recorder = chosen;
    }

    void race(GhostSource chosen) {
        ghost = chosen;
        run().mark(Mark.GHOST);
    }

    History history() {
        return history;
    }

    @Nullable
    String source() {
        return source;
    }

    boolean isKeptIn(Path file) {
        return save != null && Disk.same(save.file(), file);
    }

    private boolean isOver() {
        return history.current().status() != Status.PLAYING;
    }

    @Override
    public Run run() {
        return history.run();
    }

    @Override
    public Recording recording() {
        return history;
    }

    @Override
    public News news() {
        News news = scored
                ? home.scorekeeper
                        .career(home.scorekeeper.runs())
                        .news(history.header().id())
                : null;
        return Objects.requireNonNullElse(news, News.NONE);
    }

    @Override
    public String name() {
        return save == null ? "" : Printable.of(home.saves.handle(save.file()));
    }

    /** The path of its save, or null if it has none. */
    @Nullable
    String place() {
        return save == null || unplayed() ? null : Printable.of(save.file().toString());
    }

    @Override
    public String restartCommand() {
        String command = puzzle == null ? null : puzzle.command();
        if (command != null) {
            return command;
        }
        // Given as a seed, a daily that is still on would be a rehearsal, and would use up a friend's attempt.
        String daily = CommandLines.namesHero(history.start())
                ? null
                : Daily.dateOf(history.start().dungeon());
        return daily != null ? "keyward --daily " + daily : CommandLines.restart(history.start(), source);
    }

    @Override
    public void begin() {
        onBegin.accept(this);
        if (!isOver() && home.words().edited()) {
            run().mark(Mark.EDITED_WORDS);
        }
        write(save -> {
            home.scorekeeper.owner.store();
            checkFirstGo();
            save.begin();
            // A daily that is kept before its first turn must be found again by --daily.
            if (history.total() == 0
                    && !unplayed()
                    && history.mode().daily() != null
                    && !history.mode().has(Mark.ELSEWHERE)) {
                home.scorekeeper.note(history, save.file(), false);
            }
        });
    }

    @Override
    public void record(Turn turn) {
        if (puzzle != null) {
            puzzle.note(turn);
        }
        if (save == null) {
            history.add(turn);
        }
        write(save -> {
            checkFirstGo();
            // This line comes before the turn, so that the table can find an ending that a killed game did not score.
            notePlace(save);
            save.record(turn);
            played = true;
            if (isOver() && !history.mode().practice()) {
                scored = home.scorekeeper.note(history, save.file(), false);
            } else {
                notePlace(save);
            }
        });
    }

    /** Another window may play the same seed for as long as this run waits at its start. */
    private void checkFirstGo() {
        if (history.total() == 0) {
            home.ranking.markSecondGo(history);
        }
    }

    private void notePlace(Save save) {
        if (!save.file().equals(playedIn) && home.scorekeeper.note(history, save.file(), true)) {
            playedIn = save.file();
        }
    }

    @Override
    public void mark(Mark mark) {
        run().mark(mark);
        write(Save::keepMarks);
    }

    /** Does something with the save, if there is one, and then brings any recording up to date. */
    private void write(Consumer<Save> action) {
        busy.lock();
        try {
            if (save != null) {
                action.accept(save);
                save.takeNotices().forEach(this::report);
            }
            if (recorder != null) {
                recorder.catchUp();
            }
        } catch (BadFileException e) {
            home.warnings.add(e.getMessage());
        } finally {
            busy.unlock();
        }
    }

    void tell(String notice) {
        notices.add(notice);
    }

    /** Tells the player now, and again when the screen has closed. */
    void report(String notice) {
        tell(notice);
        home.warnings.add(notice);
    }

    @Override
    public List<String> takeNotices() {
        Dungeon dungeon = history.start().dungeon();
        if (told.ranks(dungeon) && !history.mode().ranks(dungeon)) {
            notices.add(Summary.standing(history.mode(), dungeon));
        }
        told = history.mode();
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    @Override
    public @Nullable String trouble() {
        return save == null ? null : save.trouble();
    }

    @Override
    public @Nullable Recording ghost() {
        return ghost == null ? null : ghost.history();
    }

    @Override
    public void close() {
        busy.lock();
        try {
            if (save != null) {
                closeSave(save);
            }
            if (ghost != null) {
                ghost.close();
                ghost = null;
            }
            if (recorder != null) {
                recorder.close();
            }
        } catch (BadFileException e) {
            home.warnings.add(e.getMessage());
        } finally {
            busy.unlock();
        }
    }

    private void closeSave(Save save) {
        if (unplayed()) {
            save.discard();
            return;
        }
        save.close();
        save.takeNotices().forEach(this::report);
        if (save.trouble() != null) {
            home.warnings.unsaved(place() + ": " + save.trouble());
        }
        // The table must not say that an unfinished run got further than its save did.
        if (played && !scored && !history.mode().practice() && (isOver() || save.trouble() == null)) {
            home.scorekeeper.note(history, save.file(), false);
        }
        played = false;
    }

    /** For a process that is ending. The game's thread is left waiting, so it can show no turn that is not saved. */
    @SuppressWarnings("LockNotBeforeTry")
    void closeForGood() {
        busy.lock();
        close();
    }
}
