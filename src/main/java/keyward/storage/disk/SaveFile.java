package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import keyward.storage.Text;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.format.RunHeader;
import org.jspecify.annotations.Nullable;

/**
 * A save as this game last read or wrote it, which is how a change made by anything else is noticed.
 *
 * @param stamp its size and time, which are cheap enough to look at on every turn
 * @param checksum of its bytes, which tells a new version from a file that was only touched
 */
record SaveFile(Path path, RunHeader header, int turns, String stamp, long checksum) {
    static SaveFile existing(Path path, RunHeader header, int turns) throws IOException {
        return new SaveFile(path, header, turns, Disk.stamp(path), checksum(path));
    }

    /** Writes and syncs a run. Returns null, having written nothing, if it would be larger than the limit. */
    static @Nullable SaveFile write(Path path, History.Snapshot run, int maxBytes) throws IOException {
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw new IOException("the file is read-only");
        }
        List<String> parts = RunFile.parts(run);
        CRC32 checksum = new CRC32();
        long size = 0;
        for (String part : parts) {
            byte[] bytes = part.getBytes(UTF_8);
            checksum.update(bytes);
            size += bytes.length;
        }
        if (size > maxBytes) {
            return null;
        }
        Disk.replace(path, parts);
        int turns = run.header().skipped() + run.lines().size();
        return new SaveFile(path, run.header(), turns, Disk.stamp(path), checksum.getValue());
    }

    /** Writes a later state of the run if it can. If not, the journal still has every turn, and this still stands. */
    SaveFile advancedTo(History.Snapshot run, int maxBytes) {
        try {
            return intact() ? Objects.requireNonNullElse(write(path, run, maxBytes), this) : this;
        } catch (IOException e) {
            return this;
        }
    }

    boolean untouched() {
        return stamp.equals(Disk.stamp(path));
    }

    /** Whether the file is there, with the same bytes. */
    boolean intact() {
        try {
            return checksum == checksum(path);
        } catch (IOException e) {
            return false;
        }
    }

    SaveFile restamped() {
        return new SaveFile(path, header, turns, Disk.stamp(path), checksum);
    }

    /** Whether it is of the same run with the same owner and tags, so that a journal can carry on from it. */
    boolean sameRun(RunHeader other) {
        return header.id().equals(other.id())
                && Objects.equals(header.owner(), other.owner())
                && header.tags().equals(other.tags());
    }

    private static long checksum(Path path) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(Text.bytes(path));
        return checksum.getValue();
    }
}
