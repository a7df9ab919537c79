package keyward.storage.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.InUseException;
import keyward.storage.Printable;
import keyward.storage.Text;
import keyward.storage.format.History;
import keyward.storage.format.ModeJson;
import keyward.storage.format.RunHeader;
import keyward.storage.format.Tags;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run on disk while it is played. Each turn is appended to a journal, and the save is written whole at the
 * start, at each new floor and at the end. A disk that fails shows in {@link #trouble()}, and every later turn tries
 * again. Nothing that another program has put in the run's place is overwritten.
 */
public final class Save {
    private final History history;
    private final int maxBytes;
    private final List<String> notices = new ArrayList<>();
    private Path file;

    /** The header that an opened save keeps until something is played, so that looking at a run does not mark it. */
    private @Nullable RunHeader asOpened;

    private @Nullable SaveFile written;

    /** The latest write on another thread, which follows any earlier one. Its result takes over from written. */
    private @Nullable CompletableFuture<SaveFile> checkpoint;

    /** How many turns, and which marks, the save and its journal hold together. */
    private int turnsOnDisk;

    private Mode modeOnDisk;

    /** Whether the journal that was there on opening was read to its end, and so may go once the save is written. */
    private boolean oldJournalRead;

    private @Nullable SaveLock lock;
    private @Nullable Journal journal;
    private @Nullable String trouble;
    private boolean begun;

    Save(Path file, History history, int maxBytes) {
        this.file = Disk.real(file);
        this.history = history;
        this.maxBytes = maxBytes;
        turnsOnDisk = history.total();
        modeOnDisk = history.mode();
    }

    /** A save in a file that is free. Nothing touches the disk before {@link #begin}. */
    public static Save unused(Path file, History history) {
        return new Save(file, history, Text.MAX_BYTES);
    }

    /** A save in a file that the player chose. It is refused if that would overwrite anything. */
    public static Save chosen(Path file, History history) throws BadFileException {
        if (!Disk.stamp(file).isEmpty()) {
            throw new BadFileException(
                    file,
                    Files.isRegularFile(file)
                            ? "it already exists, and --save never overwrites; open it with --load, or choose another name"
                            : "it is not an ordinary file; give --save a file's name");
        }
        return unused(file, history).claimed("");
    }

    static Save existing(SaveFile found, String stamp, History history, boolean journalRead) throws BadFileException {
        Save save = unused(found.path(), history).claimed(stamp);
        save.written = found;
        save.asOpened = history.header();
        save.oldJournalRead = journalRead;
        return save;
    }

    private Save claimed(String stamp) throws BadFileException {
        try {
            lock = SaveLock.take(file, stamp);
        } catch (InUseException e) {
            throw new BadFileException(file, e);
        } catch (IOException e) {
            // The run can still be played. This is reported, and tried again, from the first frame on.
        }
        return this;
    }

    /** Where the run is kept. This changes if something else takes its place. */
    public Path file() {
        return file;
    }

    /** Why the run as it stands is not on disk, or why its next turn would not be; otherwise null. */
    public @Nullable String trouble() {
        return trouble;
    }

    /** What has been done to keep a file from being lost since the last call, in sentences for the player. */
    public List<String> takeNotices() {
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    /** Puts the run on disk, ready for its turns. After trouble, it tries again. */
    public void begin() {
        begun = true;
        try {
            catchUp();
            trouble = null;
        } catch (IOException e) {
            trouble = BadFileException.reason(e);
        }
    }

    /** Hands a turn to the file system, which keeps it whatever happens to this process. */
    public void record(Turn turn) {
        history.add(turn);
        keepMarks();
        boolean milestone =
                turn.after().visits().size() > turn.before().visits().size()
                        || turn.after().status() != Status.PLAYING;
        if (milestone && trouble == null) {
            History.Snapshot run = history.snapshot();
            CompletableFuture<SaveFile> earlier =
                    checkpoint != null ? checkpoint : CompletableFuture.completedFuture(written);
            checkpoint = earlier.thenApplyAsync(
                    before -> before.advancedTo(run, maxBytes), task -> new Thread(task, "save").start());
        }
    }

    /** Hands the run's marks to the file system now, and not only with its next turn. */
    public void keepMarks() {
        asOpened = null;
        begin();
    }

    /** Changes the run's name or label. The next write stores it, even if no turn has been played. */
    public void tag(Tags tags) {
        history.tag(tags);
        asOpened = null;
    }

    private RunHeader header() {
        return asOpened != null ? asOpened : history.header();
    }

    private void catchUp() throws IOException {
        if (checkpoint != null && checkpoint.isDone()) {
            awaitCheckpoint();
            restartJournalIfSpent();
        }
        if (journal == null
                || written == null
                || !journal.inPlace()
                || journal.size() > maxBytes / 2
                || !written.sameRun(header())
                || (checkpoint == null && !written.untouched())) {
            journal = new Journal(writeWhole());
            return;
        }
        Mode mode = header().mode();
        List<String> lines = new ArrayList<>(ModeJson.markLines(modeOnDisk, mode));
        lines.addAll(history.linesAfter(turnsOnDisk));
        if (!lines.isEmpty()) {
            journal.append(lines);
            turnsOnDisk = history.total();
            modeOnDisk = mode;
        }
    }

    void awaitCheckpoint() {
        if (checkpoint != null) {
            written = checkpoint.join();
            checkpoint = null;
        }
    }

    /** Starts the journal afresh if the save now holds all that it does. */
    private void restartJournalIfSpent() throws IOException {
        if (journal != null
                && journal.inPlace()
                && written != null
                && written.untouched()
                && written.turns() == turnsOnDisk
                && written.header().mode().equals(modeOnDisk)) {
            journal.delete();
            journal = new Journal(written);
        }
    }

    /** Leaves the whole run in the save, with no journal beside it. */
    private SaveFile writeWhole() throws IOException {
        awaitCheckpoint();
        if (written != null && !written.intact()) {
            written = null;
        }
        if (!holdLock() || (written == null && !Disk.stamp(file).isEmpty())) {
            moveToFreeName();
        }
        SaveFile whole = written != null && holdsAll(written) ? written.restamped() : write();
        written = whole;
        turnsOnDisk = whole.turns();
        modeOnDisk = whole.header().mode();
        removeJournal();
        return whole;
    }

    private boolean holdsAll(SaveFile save) {
        return save.turns() == history.total()
                && save.sameRun(header())
                && save.header().mode().equals(header().mode());
    }

    private SaveFile write() throws IOException {
        while (true) {
            SaveFile whole = SaveFile.write(
                    file, new History.Snapshot(header(), history.current(), history.linesAfter(0)), maxBytes);
            if (whole != null) {
                return whole;
            }
            if (history.length() == 0) {
                throw new IOException("the run has outgrown the size limit");
            }
            history.forgetOlderHalf();
            asOpened = null;
        }
    }

    /** Takes the lock again if it was never had, or its file has been deleted. False if another game has it. */
    private boolean holdLock() throws IOException {
        try {
            if (lock == null || !lock.inPlace()) {
                unlock();
                lock = SaveLock.take(file);
            }
            return true;
        } catch (InUseException e) {
            return false;
        }
    }

    private void moveToFreeName() throws IOException {
        Path taken = file;
        Path free = Disk.freeName(taken, "-kept");
        SaveLock next = SaveLock.take(free);
        unlock();
        lock = next;
        file = free;
        written = null;
        oldJournalRead = false;
        notices.add(Printable.of("Something else has replaced " + taken.getFileName()
                + ". Both are kept: this run is now in " + free.getFileName() + "."));
    }

    private void removeJournal() throws IOException {
        Path path = Journal.beside(file);
        Journal own = journal;
        journal = null;
        if (own != null) {
            own.delete();
        } else if (oldJournalRead) {
            Files.deleteIfExists(path);
        }
        oldJournalRead = false;
        // Whatever is still there is damaged or is another game's, and may hold turns that no save does.
        if (Files.exists(path)) {
            Path aside = Files.move(path, Disk.freeName(path.resolveSibling(path.getFileName() + ".kept"), ""));
            notices.add(Printable.of("A journal that could not be used is kept as " + aside.getFileName() + "."));
        }
    }

    private void unlock() {
        if (lock != null) {
            lock.close();
            lock = null;
        }
    }

    /** Leaves one whole file and lets go of it. If that cannot be written, the journal stays and still counts. */
    public void close() {
        try {
            if (begun) {
                begun = false;
                writeWhole();
                trouble = null;
            }
        } catch (IOException e) {
            boolean kept = written != null
                    && turnsOnDisk == history.total()
                    && (written.turns() == turnsOnDisk
                            || (journal != null ? journal.inPlace() : Files.exists(Journal.beside(file))));
            trouble = kept ? null : BadFileException.reason(e);
        } finally {
            if (journal != null) {
                journal.close();
                journal = null;
            }
            unlock();
        }
    }

    /** In place of {@link #close}: removes what this game wrote, and nothing that has taken its place. */
    public void discard() {
        // A run that has just ended is still being written, and that is the file to remove.
        awaitCheckpoint();
        try {
            if (journal != null) {
                journal.delete();
            }
            if (written != null && written.intact()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            // A save with no turn in it does no harm.
        }
        begun = false;
        journal = null;
        written = null;
        trouble = null;
        unlock();
    }

    public History history() {
        return history;
    }
}
