package keyward.storage;

import java.nio.file.Path;
import java.util.List;
import keyward.generation.Difficulty;
import keyward.run.Dungeon;

/** A file that has been read once, and may be a save, a recording or a dungeon. Ask for its content only once. */
public final class Opened {
    private final Path file;
    private final String stamp;
    private final List<String> journal;
    private final String text;
    private final JsonIn rest;
    private final Node first;

    private Opened(Path file) throws BadFileException {
        this.file = file;
        stamp = SaveLock.stamp(file);
        // A game that is running folds its journal into the save before removing it, so this order misses no turn.
        journal = Journal.lines(file);
        text = Disk.read(file);
        rest = new JsonIn(text, file);
        first = rest.first();
    }

    public static Opened read(Path file) throws BadFileException {
        return new Opened(file);
    }

    /** Refuses a file that is not a save or a recording. */
    static Opened run(Path file) throws BadFileException {
        Opened opened = new Opened(file);
        if (!opened.isRun()) {
            opened.floors();
            throw new BadFileException(file, "it is a dungeon file, not a run");
        }
        return opened;
    }

    /** Whether it is a save or a recording. */
    public boolean isRun() throws BadFileException {
        return RunFile.isRun(first);
    }

    boolean isSave() throws BadFileException {
        return RunFile.isSave(first);
    }

    public Dungeon dungeon(Difficulty difficulty) throws BadFileException {
        return DungeonFile.read(first, rest, difficulty);
    }

    /** Checks a dungeon file without solving it, and counts its floors. */
    int floors() throws BadFileException {
        return DungeonFile.claims(first, rest).size();
    }

    public History history() throws BadFileException {
        return addTurns(unplayed());
    }

    History unplayed() throws BadFileException {
        return new History(Heading.read(first));
    }

    History addTurns(History unplayed) throws BadFileException {
        Journal.replay(file, journal, RunFile.addTurns(unplayed, first, rest, text));
        return unplayed;
    }

    /** Takes the save for play, so that no other game can. */
    public Save resume() throws BadFileException {
        History history = RunFile.parse(first, rest, text);
        if (!isSave()) {
            throw first.bad("it is a recording: watch it with replay, or add --save FILE to play on from its end");
        }
        int inFile = history.total();
        Journal.replay(file, journal, history);
        return Save.existing(file, stamp, history, inFile);
    }
}
