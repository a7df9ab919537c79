package keyward.storage.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import keyward.storage.InUseException;

/** One game's hold on a save. It is the system's lock on a hidden file, so it ends when the process does. */
final class SaveLock implements AutoCloseable {

    private static final String BUSY = "another game is playing this run; quit that one first";

    /** On Unix, closing any channel to a file drops the process's lock on it, so a second one is never opened. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path path;
    private final FileChannel channel;

    private SaveLock(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Locks a save, provided that it still has the {@link #stamp} that it had when it was looked at. */
    static SaveLock take(Path save, String expected) throws IOException {
        SaveLock lock = take(save);
        if (!stamp(save).equals(expected)) {
            lock.close();
            throw new InUseException("another game has just changed this run");
        }
        return lock;
    }

    static synchronized SaveLock take(Path save) throws IOException {
        Path path = Disk.makeFolderFor(save)
                .toRealPath()
                .resolve(Disk.hiddenBeside(save, ".lock").getFileName());
        if (HELD.contains(path)) {
            throw new InUseException("this run is already being played");
        }
        FileChannel.open(path, CREATE, WRITE).close();
        Object before = Disk.identity(path);
        FileChannel channel = FileChannel.open(path, WRITE);
        try {
            // The last holder deletes the file as it leaves, and a lock on a deleted file keeps nobody out.
            if (heldByAnother(channel) || !Objects.equals(before, Disk.identity(path))) {
                throw new InUseException(BUSY);
            }
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        HELD.add(path);
        return new SaveLock(path, channel);
    }

    private static boolean heldByAnother(FileChannel channel) {
        try {
            return channel.tryLock() == null;
        } catch (IOException e) {
            // Some network file systems have no locks. Two games on one save then each keep their own file.
            return false;
        }
    }

    /** False once someone has deleted the lock's file, or its folder. */
    boolean inPlace() {
        return Files.exists(path);
    }

    @Override
    public void close() {
        synchronized (SaveLock.class) {
            try (channel) {
                Files.deleteIfExists(path);
            } catch (IOException e) {
                // A file left behind locks nothing.
            }
            HELD.remove(path);
        }
    }

    /** A text that changes when a save or its journal does. It is empty if there is no save. */
    static String stamp(Path save) {
        String own = Disk.stamp(save);
        return own.isEmpty() ? "" : own + " " + Disk.stamp(Journal.beside(save));
    }
}
