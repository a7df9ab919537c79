package keyward.cli.play;

import java.util.concurrent.locks.ReentrantLock;
import keyward.run.Dungeon;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.Recorder;
import keyward.storage.disk.Save;
import keyward.storage.format.History;
import keyward.ui.OpenRun;
import org.jspecify.annotations.Nullable;

/** A run being played, with its save, its line in the score table, and any recording or ghost. */
final class SavedRun implements OpenRun {
    private final Home home;
    private final Save save;
    private final ReentrantLock busy = new ReentrantLock();
    private @Nullable Recorder recorder;
    private @Nullable GhostSource rival;
    private boolean rehearse;

    /** The status that the score table last heard of. */
    private @Nullable Status scored;

    SavedRun(Home home, Save save) {
        this.home = home;
        this.save = save;
    }

    void recordTo(Recorder chosen) {
        recorder = chosen;
    }

    void rehearseOnceBegun() {
        rehearse = true;
    }

    void race(GhostSource chosen) {
        rival = chosen;
    }

    History history() {
        return save.history();
    }

    @Override
    public Run run() {
        return history().run();
    }

    @Override
    public String name() {
        return Printable.of(home.shelf.handle(save.file()));
    }

    String place() {
        return Printable.of(save.file().toString());
    }

    @Override
    public String restartCommand() {
        return CommandLines.restart(history().header());
    }

    @Override
    public void begin() {
        home.nowPlaying(save);
        exclusively(null);
        var unused = home.loadWords();
        if (rehearse) {
            Dungeon dungeon = run().game().dungeon();
            var unusedRehearsal = Background.start("rehearsal", () -> Rehearsal.play(dungeon));
        }
    }

    @Override
    public void record(Turn turn) {
        exclusively(turn);
    }

    private void exclusively(@Nullable Turn turn) {
        busy.lock();
        try {
            if (turn == null) {
                save.begin();
            } else {
                save.record(turn);
            }
            score();
            if (recorder != null) {
                recorder.catchUp();
            }
        } catch (BadFileException e) {
            home.warn(e.getMessage());
        } finally {
            busy.unlock();
        }
    }

    /** A daily is noted as it begins, and any run but practice as it ends. */
    private void score() {
        Status status = history().current().status();
        boolean due = status == Status.PLAYING
                ? run().mode().daily() != null
                : !run().mode().practice();
        if (due && status != scored && home.score(history())) {
            scored = status;
        }
    }

    @Override
    public @Nullable String trouble() {
        return save.trouble();
    }

    @Override
    public @Nullable Recording ghost() {
        return rival == null ? null : rival.history();
    }

    @Override
    public void close() {
        busy.lock();
        try {
            save.close();
            if (rival != null) {
                rival.close();
                rival = null;
            }
            if (recorder != null) {
                recorder.close();
            }
        } catch (BadFileException e) {
            home.warn(e.getMessage());
        } finally {
            busy.unlock();
        }
        if (trouble() != null) {
            home.unsaved(place() + ": " + trouble());
        }
    }

    /** For a process that is ending. The game's thread is left waiting, so it can show no turn that is not saved. */
    @SuppressWarnings("LockNotBeforeTry")
    void closeForGood() {
        busy.lock();
        close();
    }
}
