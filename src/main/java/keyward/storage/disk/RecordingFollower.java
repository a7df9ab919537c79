package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.format.RunHeader;
import keyward.storage.json.JsonIn;
import keyward.storage.json.Node;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads a recording that may still be growing, from a file or a pipe. A save counts as one that has ended. */
public final class RecordingFollower implements AutoCloseable {
    private static final long NAP_NANOS = 20_000_000;

    private final InputStream in;
    private final String name;

    /** A file may grow after its end has been read. A pipe may not. */
    private final boolean growing;

    private final ByteArrayOutputStream partial = new ByteArrayOutputStream();
    private final History history;
    private byte[] lastLine = {};
    private long size;
    private boolean ended;

    private RecordingFollower(InputStream source, String name, @Nullable Path file, boolean patient)
            throws BadFileException {
        in = new BufferedInputStream(source);
        this.name = name;
        growing = file != null;
        try {
            String line = line();
            while (line == null && patient && !ended && couldBeHeader()) {
                nap();
                line = line();
            }
            Node header = line == null ? null : header(line);
            ended = header == null;
            history = header != null
                    ? new History(RunHeader.read(header))
                    : file != null ? OpenedFile.readRun(file) : rest(line != null);
            partial.reset();
        } catch (IOException e) {
            throw new BadFileException(name, e);
        }
    }

    /** Opens a file. If patient, it waits for a recording whose file is there but has not begun. */
    public static RecordingFollower of(Path file, boolean patient) throws BadFileException {
        InputStream source;
        try {
            Text.requireWithinLimit(Files.size(file));
            // A channel's stream cannot say what is available in a pipe.
            source = Files.isRegularFile(file) ? Files.newInputStream(file) : new FileInputStream(file.toFile());
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
        try {
            return new RecordingFollower(source, file.toString(), Files.isRegularFile(file) ? file : null, patient);
        } catch (BadFileException e) {
            IOUtils.closeQuietly(source);
            throw e;
        }
    }

    public static RecordingFollower of(InputStream pipe, String name) throws BadFileException {
        return new RecordingFollower(pipe, name, null, false);
    }

    /** Whether what has come so far starts as a {@link Recorder} starts. */
    private boolean couldBeHeader() {
        String opening = "{\"format\":0,\"id\":";
        String seen = partial.toString(UTF_8).replaceFirst("\\d+", "0");
        return opening.startsWith(seen) || seen.startsWith(opening);
    }

    private @Nullable Node header(String line) throws BadFileException {
        Node first;
        try {
            first = JsonIn.parse(line, name);
        } catch (BadFileException e) {
            return null;
        }
        if (first.find("command") != null || RunFile.isEnd(first)) {
            throw first.bad("the recording's first line is missing; send all of it, as tail -n +1 -f does");
        }
        return RunFile.isRun(first) && !RunFile.isSave(first) ? first : null;
    }

    private History rest(boolean afterFirstLine) throws IOException, BadFileException {
        if (afterFirstLine) {
            partial.write(lastLine);
            partial.write('\n');
            partial.write(Text.bytes(in));
        }
        String text = Text.decode(partial.toByteArray(), CodingErrorAction.REPORT);
        JsonIn json = new JsonIn(text, name);
        Node first = json.first();
        if (!RunFile.isRun(first)) {
            throw first.bad("it is not a saved run or a recording");
        }
        return RunFile.parse(first, json, text);
    }

    /** The run so far. */
    public History history() {
        return history;
    }

    /** The run with every turn that can be read now, which from a pipe is all of them. */
    public History whole() throws BadFileException {
        while (advance()) {
            // Each turn goes into the history.
        }
        return history;
    }

    /** Whether reading may have to wait for the other end. */
    public boolean blocks() {
        return !growing;
    }

    /** Adds the next turn and says whether there was one. On a file it does not wait. */
    boolean advance() throws BadFileException {
        try {
            String line = ended ? null : line();
            while (line != null && line.isBlank()) {
                line = line();
            }
            if (line != null) {
                Node turn = JsonIn.parse(line, RunFile.label(name, history));
                ended = RunFile.isEnd(turn);
                if (!ended) {
                    history.read(turn);
                }
            }
            return line != null ? !ended : ended && takeLastLine();
        } catch (IOException e) {
            ended = true;
            throw new BadFileException(name, e);
        } catch (BadFileException e) {
            ended = true;
            throw e;
        }
    }

    /** A pipe may end without a line break. As in a file, that line counts unless it was cut short. */
    private boolean takeLastLine() throws BadFileException {
        int before = history.total();
        String last = partial.toString(UTF_8);
        partial.reset();
        RunFile.readLines(history, List.of(last), name);
        return history.total() > before;
    }

    /** Waits for the next turn, and gives false once none will come. */
    public boolean await() throws BadFileException {
        while (!advance()) {
            if (ended
                    || (history.current().status() != Status.PLAYING
                            && !history.mode().practice())) {
                return false;
            }
            nap();
        }
        return true;
    }

    private static void nap() {
        LockSupport.parkNanos(NAP_NANOS);
    }

    /** The next whole line, or null if there is none yet. */
    private @Nullable String line() throws IOException {
        for (int b = in.read(); b >= 0; b = in.read()) {
            Text.requireWithinLimit(++size);
            if (b == '\n') {
                lastLine = partial.toByteArray();
                partial.reset();
                return new String(lastLine, UTF_8);
            }
            partial.write(b);
        }
        ended = !growing;
        return null;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
    }
}
