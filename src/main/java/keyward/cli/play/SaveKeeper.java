package keyward.cli.play;

import java.nio.file.Path;
import keyward.random.Seed;
import keyward.storage.BadFileException;
import keyward.storage.disk.FolderItem;
import keyward.storage.disk.SaveEdits;
import keyward.storage.format.History;
import keyward.storage.format.Tags;

/** Labels, renames and deletes saves for the menu and the command line alike, keeping the score table true. */
final class SaveKeeper {
    private final Home home;

    SaveKeeper(Home home) {
        this.home = home;
    }

    void label(FolderItem item, String label) throws BadFileException {
        requireWritable(item);
        if (label.strip().length() > Tags.LONGEST) {
            throw new BadFileException(item.name(), "a label has at most " + Tags.LONGEST + " characters");
        }
        SaveEdits.label(item, label).forEach(home.warnings::add);
    }

    void rename(FolderItem item, String name) throws BadFileException {
        requireWritable(item);
        Path to = home.saves.renamed(item.file(), name);
        if (!to.equals(item.file())) {
            SaveEdits.rename(item.file(), to);
            home.scorekeeper.noteMove(item.file(), to);
        }
    }

    /** The table first learns whatever only this save could tell it: an ending, or that its seed has been tried. */
    void delete(FolderItem item) throws BadFileException {
        requireWritable(item);
        History run = Scorekeeper.readOrNull(item.file());
        Seed seed = run == null ? null : run.start().dungeon().seed();
        if (run != null) {
            home.scorekeeper.noteIfMissed(run, item.file());
        }
        if (seed != null) {
            home.ranking.noteOldRuns(seed);
        }
        SaveEdits.delete(item.file());
    }

    private void requireWritable(FolderItem item) throws BadFileException {
        if (home.readOnly) {
            throw new BadFileException(item.name(), "--no-save changes no file");
        }
    }
}
