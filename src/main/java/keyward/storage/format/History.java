package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import keyward.rules.Rules;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * A run with all its turns. It keeps each turn as its line of JSON, and a game only now and then, so memory grows no
 * faster than the file. One thread may add turns while another reads them.
 */
public final class History implements Recording {
    private static final int LEAST_STRIDE = 64;

    private final Run run;
    private final List<String> lines = new ArrayList<>();

    /** Games to start reading from, by the number of lines before them. */
    private final NavigableMap<Integer, Game> landmarks = new TreeMap<>();

    private RunHeader header;
    private Game current;
    private @Nullable Consumer<StoredTurn> watcher;
    private int cursor;
    private @Nullable StoredTurn atCursor;

    public History(RunHeader header) {
        this.header = header;
        current = header.start();
        run = new Run(header.mode(), current);
        landmarks.put(0, current);
    }

    /** A run that is yet to be played. */
    public static History begin(String id, Mode mode, Game start, @Nullable String source) {
        return new History(new RunHeader(id, null, Tags.NONE, mode, source, Rules.VERSION, 0, start));
    }

    public synchronized RunHeader header() {
        return headerWith(header.id(), header.owner(), header.tags());
    }

    private RunHeader headerWith(String id, @Nullable String owner, Tags tags) {
        return new RunHeader(
                id, owner, tags, mode(), header.source(), header.rules(), header.skipped(), header.start());
    }

    public synchronized void tag(Tags tags) {
        header = headerWith(header.id(), header.owner(), tags);
    }

    /** Gives the run to an owner. Under a new ID, it is a run of its own from here on. */
    public synchronized void assign(String id, String owner) {
        header = headerWith(id, owner, header.tags());
    }

    /** The run as it stands at one moment, which another thread can write out while play goes on. */
    public record Snapshot(RunHeader header, Game current, List<String> lines) {}

    public synchronized Snapshot snapshot() {
        return new Snapshot(header(), current, List.copyOf(lines));
    }

    /** The run to go on playing, which knows its latest turns. Give each new one to {@link #add}. */
    public Run run() {
        return run;
    }

    public synchronized Game current() {
        return current;
    }

    @Override
    public Mode mode() {
        return run.mode();
    }

    @Override
    public Game start() {
        return header().start();
    }

    @Override
    public synchronized int length() {
        return lines.size();
    }

    /** How many turns there have ever been, including any that were let go. */
    public synchronized int total() {
        return header.skipped() + lines.size();
    }

    @Override
    public Turn turn(int index) {
        return stored(index).turn();
    }

    /** Reading the same turn again, or the next one, is cheap. */
    public synchronized StoredTurn stored(int index) {
        Map.Entry<Integer, Game> landmark = Objects.requireNonNull(landmarks.floorEntry(index));
        StoredTurn stored = atCursor;
        if (stored == null || cursor > index || cursor < landmark.getKey() - 1) {
            cursor = landmark.getKey();
            stored = decode(cursor, landmark.getValue());
        }
        while (cursor < index) {
            stored = decode(++cursor, stored.turn().after());
        }
        atCursor = stored;
        return stored;
    }

    private StoredTurn decode(int index, Game before) {
        try {
            return StoredTurn.read(JsonIn.parse(lines.get(index), "a stored turn"), before);
        } catch (BadFileException e) {
            throw new IllegalStateException("a turn that was sound when it was added is not now", e);
        }
    }

    /** Adds a turn, or a mark, from a file. */
    public synchronized void read(Node node) throws BadFileException {
        Mark mark = ModeJson.mark(node);
        if (mark != null) {
            run.mark(mark);
            return;
        }
        StoredTurn stored = StoredTurn.read(node, current);
        run.adopt(stored.turn());
        boolean migrated = Format.of(node) < Format.VERSION;
        add(
                migrated
                        ? stored.line(current)
                        : JsonOut.compact().copy(null, node).toString(),
                stored.turn().after());
        if (watcher != null) {
            watcher.accept(stored);
        }
    }

    /** Hands over every turn so far, and then each one as it is read, which saves decoding it twice. */
    synchronized void watch(Consumer<StoredTurn> newWatcher) {
        for (int i = 0; i < length(); i++) {
            newWatcher.accept(stored(i));
        }
        watcher = newWatcher;
    }

    /** Adds a turn that {@link #run()} has just played. */
    public synchronized void add(Turn turn) {
        add(StoredTurn.of(turn).line(current), turn.after());
    }

    private void add(String line, Game after) {
        lines.add(line);
        current = after;
        // A game on a large floor is large, so its landmarks are farther apart.
        int stride = LEAST_STRIDE
                + after.floor().grid().tileLimit() / 1024
                + after.state().monsters().size() / 16;
        if (lines.size() - landmarks.lastKey() >= stride) {
            landmarks.put(lines.size(), after);
        }
    }

    /** The lines of the turns after the first so many, counted as {@link #total} counts. */
    public synchronized List<String> linesAfter(int turns) {
        return List.copyOf(lines.subList(Math.max(0, turns - header.skipped()), lines.size()));
    }

    /** Whether this is the same run as another, and has every turn that the other has. */
    public synchronized boolean continues(History other) {
        return header.id().equals(other.header().id())
                && header.skipped() == other.header().skipped()
                && other.length() <= lines.size()
                && lines.subList(0, other.length()).equals(other.linesAfter(0));
    }

    /** Lets the older half of the turns go. The game itself loses nothing. */
    public synchronized void forgetOlderHalf() {
        int count = (lines.size() + 1) / 2;
        Game start = after(count);
        header = new RunHeader(
                header.id(),
                header.owner(),
                header.tags(),
                mode(),
                header.source(),
                header.rules(),
                header.skipped() + count,
                start);
        lines.subList(0, count).clear();
        landmarks.clear();
        landmarks.put(0, start);
        atCursor = null;
    }
}
