package keyward.storage.disk;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.run.Dungeon;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.Text;
import keyward.storage.format.DungeonFile;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import keyward.storage.format.RunFile;
import keyward.storage.format.RunHeader;
import keyward.storage.json.JsonIn;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** A file that has been read once, and may be a save, a recording or a dungeon. Ask for its content only once. */
public final class OpenedFile {
    private final Path file;
    private final String stamp;
    private final List<String> journal;
    private final String text;
    private final JsonIn rest;
    private final Node first;
    private @Nullable String damage;

    private OpenedFile(Path file) throws BadFileException {
        this.file = file;
        stamp = SaveLock.stamp(file);
        // A game that is running folds its journal into the save before removing it, so this order misses no turn.
        journal = Journal.lines(file);
        text = Text.read(file);
        rest = new JsonIn(text, file);
        first = rest.firstOfMany();
    }

    public static OpenedFile read(Path file) throws BadFileException {
        return new OpenedFile(file);
    }

    /** Refuses a file that is not a save or a recording. */
    public static OpenedFile run(Path file) throws BadFileException {
        OpenedFile opened = new OpenedFile(file);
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

    /** A dungeon file's floors with whatever it claims of them, for a file that can be trusted. */
    public List<Level> claims() throws BadFileException {
        return DungeonFile.claims(first, rest);
    }

    /** Checks a dungeon file without solving it, and counts its floors. */
    int floors() throws BadFileException {
        return claims().size();
    }

    /** Reads a save, with any turns in its journal, or a recording as far as it goes. It takes no lock. */
    public static History readRun(Path file) throws BadFileException {
        return run(file).history();
    }

    public History history() throws BadFileException {
        return addJournal(RunFile.parse(first, rest, text));
    }

    /** Checks the run while reading it, so that no turn is decoded twice. */
    public ReplayCheck verify() throws BadFileException {
        History history = new History(RunHeader.read(first));
        ReplayCheck check = ReplayCheck.of(history);
        addJournal(RunFile.addTurns(history, first, rest, text));
        return check;
    }

    private History addJournal(History history) {
        String fault = Journal.replay(journal, history);
        damage = fault == null
                ? null
                : Printable.of(
                        Journal.beside(file).getFileName() + " " + fault + ", so the run stands at its last good turn, "
                                + history.current().turn() + ".");
        return history;
    }

    /** Once the run has been read: a sentence to tell the player if part of its journal was of no use, or null. */
    public @Nullable String damage() {
        return damage;
    }

    /** Takes the save for play, so that no other game can. */
    public Save resume() throws BadFileException {
        History history = RunFile.parse(first, rest, text);
        if (!isSave()) {
            throw first.bad("it is a recording: watch it with replay, or add --save FILE to play on from its end");
        }
        if (!Files.isRegularFile(file) || !file.getFileSystem().equals(FileSystems.getDefault())) {
            throw new BadFileException(file, "a run cannot be kept there; add --save FILE or --no-save");
        }
        try {
            SaveFile found = SaveFile.existing(Disk.real(file), history.header(), history.total());
            addJournal(history);
            return Save.existing(found, stamp, history, damage == null);
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
