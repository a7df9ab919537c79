package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.format.History;
import keyward.storage.format.ModeJson;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The turns played since a save was last written whole, one line each, in a file beside it. Its first line says which
 * run it continues and from which turn, so one that is left over from before is known for what it is.
 */
final class Journal {
    static final String SUFFIX = ".journal";

    private final Path path;
    private final Object identity;
    private final RandomAccessFile file;
    private long size;

    /** Starts the journal of a save that has none. */
    Journal(SaveFile save) throws IOException {
        JsonOut header = JsonOut.compact().object(null).put("run", save.header().id());
        path = beside(save.path());
        try {
            Files.writeString(path, header.put("after", save.turns()).end() + "\n");
            size = Files.size(path);
            identity = Disk.identity(path);
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            Files.deleteIfExists(path);
            throw e;
        }
    }

    /** One write. After a failure, the next call writes over whatever part of this one got through. */
    void append(List<String> lines) throws IOException {
        byte[] bytes = (String.join("\n", lines) + "\n").getBytes(UTF_8);
        file.seek(size);
        file.write(bytes);
        size += bytes.length;
    }

    long size() {
        return size;
    }

    /** Writing to a file that has been deleted or replaced succeeds, and saves nothing. */
    boolean inPlace() {
        try {
            return identity.equals(Disk.identity(path)) && Files.size(path) >= size;
        } catch (IOException e) {
            return false;
        }
    }

    /** Nothing is buffered, so each write has already succeeded or been reported. */
    void close() {
        IOUtils.closeQuietly(file);
    }

    /** For when the save holds all of its turns. A file that has taken its place is left alone. */
    void delete() throws IOException {
        boolean ours = inPlace();
        close();
        if (ours) {
            Files.delete(path);
        }
    }

    static Path beside(Path save) {
        Path real = Disk.real(save);
        return real.resolveSibling(real.getFileName() + SUFFIX);
    }

    static boolean isJournal(String name) {
        return name.endsWith(SUFFIX);
    }

    /** The name of the save that a journal with this name belongs to. */
    static String owner(String name) {
        return name.substring(0, name.length() - SUFFIX.length());
    }

    /** A save's journal, split at its line breaks. The last item is empty unless a write was cut short. */
    static List<String> lines(Path save) throws BadFileException {
        Path path = beside(save);
        try {
            return Files.isRegularFile(path) ? List.of(Text.readLeniently(path).split("\r?\n", -1)) : List.of();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new BadFileException(path, e);
        }
    }

    /** Adds a journal's turns to the run, as far as they are sound. Returns what stopped it early, or null. */
    static @Nullable String replay(List<String> lines, History history) {
        Iterator<String> inSave = Collections.emptyIterator();
        boolean continues = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            // A power cut can leave blocks of zeros, where a crash only cuts the last line short.
            if (line.indexOf('\0') >= 0) {
                return "is damaged";
            }
            if (line.isBlank()) {
                continue;
            }
            try {
                Node node = JsonIn.parse(line, SUFFIX);
                if (i == 0) {
                    int after = node.only("run", "after").get("after").whole();
                    continues = node.get("run").word().equals(history.header().id()) && after <= history.total();
                    // The save is written at each new floor, so it may already hold the journal's first turns.
                    inSave = continues ? history.linesAfter(after).iterator() : inSave;
                } else if (continues && (!inSave.hasNext() || ModeJson.mark(node) != null)) {
                    history.read(node);
                } else if (!continues || !inSave.next().equals(line)) {
                    return "does not continue this save";
                }
            } catch (BadFileException e) {
                return i == lines.size() - 1 ? null : "is damaged";
            }
        }
        return null;
    }
}
