package keyward.cli.play;

import java.nio.file.Path;
import java.util.function.Consumer;
import keyward.run.Dungeon;
import keyward.storage.BadFileException;
import keyward.storage.disk.RecordingFollower;
import keyward.storage.format.History;

/** The friend's run behind a ghost. A file is read again whenever the game looks; a pipe has a thread to wait on it. */
final class GhostSource {
    private final Path file;
    private final RecordingFollower follower;
    private final Consumer<String> warnings;

    GhostSource(Path file, Consumer<String> warnings) throws BadFileException {
        this.file = file;
        this.warnings = warnings;
        follower = RecordingFollower.of(file, false);
        if (follower.blocks()) {
            var unused = Background.start("ghost", this::read);
        } else {
            follower.whole();
        }
    }

    private History read() {
        try {
            return follower.whole();
        } catch (BadFileException e) {
            warnings.accept("The ghost stopped early. " + e.getMessage());
            return follower.history();
        }
    }

    History history() {
        return follower.blocks() ? follower.history() : read();
    }

    void requireDungeon(Dungeon dungeon) throws BadFileException {
        if (!dungeon.sameFloors(follower.history().start().dungeon())) {
            throw new BadFileException(file, "it is a run of a different dungeon; give --ghost alone to play that one");
        }
    }

    void close() {
        if (!follower.blocks()) {
            follower.close();
        }
    }
}
