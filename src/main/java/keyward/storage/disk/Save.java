package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run on disk while it is played: the save written whole at the start and the end, and a journal in between.
 * A disk that fails shows in {@link #trouble()}, and every later turn tries again.
 */
public final class Save {
    private final Path file;
    private final File probe;
    private final History history;
    private final int maxBytes;

    /** What the save looked like when this game last knew it. */
    private String stamp;

    /** How many turns the save itself holds, or -1 if it is not there. */
    private int inFile;

    /** The same for the save and its journal together. */
    private int onDisk;

    private @Nullable SaveLock lock;
    private @Nullable Journal journal;
    private @Nullable String trouble;
    private boolean begun;

    Save(Path file, String stamp, History history, int inFile, int maxBytes) {
        this.file = Disk.real(file);
        this.stamp = stamp;
        this.history = history;
        this.inFile = inFile;
        this.maxBytes = maxBytes;
        probe = this.file.toFile();
        onDisk = inFile < 0 ? -1 : history.total();
    }

    /** A save in a file that is free. Nothing touches the disk before {@link #begin}. */
    public static Save unused(Path file, History history) {
        return new Save(file, "", history, -1, Disk.MAX_BYTES);
    }

    /** A save in a file that the player chose. It is refused if that would overwrite anything. */
    public static Save chosen(Path file, History history) throws BadFileException {
        if (!SaveLock.stamp(file).isEmpty()) {
            throw new BadFileException(
                    file,
                    Files.isRegularFile(file)
                            ? "it already exists, and --save never overwrites; open it with --load, or choose another name"
                            : "it is not an ordinary file; give --save a file's name");
        }
        return unused(file, history).claimed();
    }

    static Save existing(Path file, String stamp, History history, int inFile) throws BadFileException {
        if (!Files.isRegularFile(file) || !file.getFileSystem().equals(FileSystems.getDefault())) {
            throw new BadFileException(file, "a run cannot be kept there; add --save FILE");
        }
        return new Save(file, stamp, history, inFile, Disk.MAX_BYTES).claimed();
    }

    private Save claimed() throws BadFileException {
        try {
            lock = SaveLock.take(file, stamp);
        } catch (SaveLock.Taken e) {
            throw new BadFileException(file, e);
        } catch (IOException e) {
            // The run can still be played. This is reported, and tried again, from the first frame on.
        }
        return this;
    }

    public History history() {
        return history;
    }

    public Path file() {
        return file;
    }

    /** Why the run as it stands is not on disk, or why its next turn would not be; otherwise null. */
    public @Nullable String trouble() {
        return trouble;
    }

    /** Puts the run on disk, ready for its turns. */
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
        begin();
    }

    private void catchUp() throws IOException {
        if (journal != null && (!journal.inPlace() || !probe.exists() || journal.size() > maxBytes / 2)) {
            closeJournal();
            inFile = -1;
        }
        if (journal == null) {
            writeWhole();
            journal = new Journal(file, history);
        } else if (onDisk < history.total()) {
            journal.append(history.linesAfter(onDisk));
            onDisk = history.total();
        }
    }

    private void writeWhole() throws IOException {
        if (lock != null && !lock.inPlace()) {
            lock.release();
            lock = null;
            stamp = SaveLock.stamp(file);
        }
        if (lock == null) {
            lock = SaveLock.take(file, stamp);
        }
        if (inFile == history.total() && probe.exists()) {
            return;
        }
        if (probe.exists() && !Files.isWritable(file)) {
            throw new IOException("the file is read-only");
        }
        List<String> parts = RunFile.parts(history);
        while (size(parts) > maxBytes) {
            if (history.length() == 0) {
                throw new IOException("the run has outgrown the size limit");
            }
            history.forgetOlderHalf();
            parts = RunFile.parts(history);
        }
        Disk.replace(file, parts);
        inFile = history.total();
        onDisk = inFile;
    }

    /** Only the first part can hold anything but ASCII. */
    private static long size(List<String> parts) {
        long size = parts.get(0).getBytes(UTF_8).length;
        for (String part : parts.subList(1, parts.size())) {
            size += part.length();
        }
        return size;
    }

    private void closeJournal() throws IOException {
        Journal open = journal;
        journal = null;
        if (open != null) {
            open.close();
        }
    }

    /** Leaves one whole file and lets go of it. If that cannot be written, the journal stays and still counts. */
    public void close() {
        try {
            if (begun) {
                begun = false;
                closeJournal();
                writeWhole();
                trouble = null;
                Files.deleteIfExists(Journal.beside(file));
            }
        } catch (IOException e) {
            boolean whole = inFile == history.total() || Files.exists(Journal.beside(file));
            trouble = onDisk == history.total() && whole && probe.exists() ? null : BadFileException.reason(e);
        } finally {
            if (lock != null) {
                lock.release();
                lock = null;
            }
        }
    }
}
