package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import keyward.run.Mode;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.format.Format;
import keyward.storage.format.History;
import keyward.storage.format.ModeJson;
import keyward.storage.json.JsonOut;
import org.jspecify.annotations.Nullable;

/** Streams a run to a file that only grows: its header, a line for each turn, and a last line to say so. */
public final class Recorder {
    private static final String END = "{\"end\":true}\n";

    private final Path file;
    private final History history;
    private @Nullable OutputStream out;
    private long size;
    private int written;
    private Mode writtenMode;
    private boolean stopped;

    /** Refuses a file that holds anything but the beginning of this same run. */
    public Recorder(Path file, History history) throws BadFileException {
        this.file = file;
        this.history = history;
        writtenMode = history.mode();
        if (Files.isDirectory(file)) {
            throw new BadFileException(file, "it is a folder; give --record a file's name");
        }
        if (Journal.isJournal(String.valueOf(file.getFileName()))) {
            throw new BadFileException(file, "names that end like this are kept for saves; choose another");
        }
        if (Files.isRegularFile(file) && !Disk.stamp(file).isEmpty() && !holdsThisRun()) {
            throw new BadFileException(file, "it already exists, and --record never overwrites; choose another name");
        }
        if (!Files.isWritable(Files.exists(file) ? file : file.toAbsolutePath().resolveSibling("."))) {
            throw new BadFileException(file, "it cannot be written; check that its folder exists and is writable");
        }
    }

    /** A copy of a save keeps its ID, so the recording may hold turns that this copy never played. */
    private boolean holdsThisRun() {
        try {
            OpenedFile opened = OpenedFile.run(file);
            return !opened.isSave() && history.continues(opened.history());
        } catch (BadFileException e) {
            return false;
        }
    }

    /** Writes what the run has gained. A failure is thrown once, and ends the recording. */
    public void catchUp() throws BadFileException {
        if (stopped) {
            return;
        }
        try {
            StringBuilder text = new StringBuilder();
            if (out == null) {
                out = Files.newOutputStream(file);
                JsonOut header = JsonOut.compact().object(null).put(Format.FIELD, Format.VERSION);
                text.append(history.header().write(header).end()).append('\n');
            } else {
                ModeJson.markLines(writtenMode, history.mode())
                        .forEach(line -> text.append(line).append('\n'));
            }
            writtenMode = history.mode();
            for (String line : history.linesAfter(written)) {
                text.append(line).append('\n');
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            size += bytes.length;
            Text.requireWithinLimit(size + END.length());
            out.write(bytes);
            written = history.total();
        } catch (IOException e) {
            stopped = true;
            throw new BadFileException(file, "the recording stopped early: " + BadFileException.reason(e));
        }
    }

    /** Tells whoever is following that no more is coming. */
    public void close() throws BadFileException {
        try (OutputStream open = out) {
            out = null;
            stopped = true;
            if (open != null) {
                open.write(END.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
