package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import keyward.storage.BadFileException;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/**
 * The turns played since a save was last written whole, one line each, in a file beside it. Its first line says which
 * run it continues and from which turn, so one that is left over from before is known for what it is.
 */
public final class Journal {
    private static final String SUFFIX = ".journal";

    private final File name;
    private final RandomAccessFile file;
    private long size;

    /** Starts an empty journal for a save that holds all of its run. */
    Journal(Path save, History history) throws IOException {
        JsonOut header =
                JsonOut.compact().object(null).put("run", history.header().id());
        Path path = Files.writeString(
                beside(save), header.put("after", history.total()).end() + "\n");
        name = path.toFile();
        size = Files.size(path);
        file = new RandomAccessFile(name, "rw");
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

    /** Writing to a file that has been deleted succeeds, and saves nothing. */
    boolean inPlace() {
        return name.exists();
    }

    void close() throws IOException {
        file.close();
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

    static List<String> lines(Path save) throws BadFileException {
        Path path = beside(save);
        try {
            return Files.isRegularFile(path) ? List.of(new String(Disk.bytes(path), UTF_8).split("\n", 0)) : List.of();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new BadFileException(path, e);
        }
    }

    /** Adds a journal's turns to the run, if they continue it. */
    static void replay(Path save, List<String> lines, History history) throws BadFileException {
        if (lines.size() < 2) {
            return;
        }
        Node header = JsonIn.parse(lines.get(0), beside(save)).only("run", "after");
        if (header.get("run").word().equals(history.header().id())
                && header.get("after").whole() == history.total()) {
            RunFile.readLines(history, lines.subList(1, lines.size()), header.key);
        }
    }
}
