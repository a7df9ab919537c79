package keyward.ui;

import java.util.List;
import keyward.history.News;
import keyward.run.Mark;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/** One run while it is open for play, with its place on disk. No method throws for a disk that fails. */
public interface OpenRun {
    Run run();

    /** Every turn so far. */
    Recording recording();

    /** What the run added to the player's history by ending. */
    default News news() {
        return News.NONE;
    }

    /** The name that {@code --load} finds it by, safe to print. */
    String name();

    /** The command that starts this dungeon again, safe to print and to paste into a shell. */
    String restartCommand();

    /** Called once the first frame is out, so that making the other floors and the save file does not delay it. After trouble, it tries to save again. */
    void begin();

    /** Hands a turn to the file system. Call it before showing the turn. */
    void record(Turn turn);

    /** Whether leaving it now would keep no save, as nothing has been played and no file was asked for. */
    default boolean unplayed() {
        return false;
    }

    /** The player's note on it, or an empty text. */
    String label();

    void label(String text);

    /** Null unless every floor is a puzzle. */
    default @Nullable PuzzleRun puzzle() {
        return null;
    }

    /** Marks the run for good, on disk too. */
    default void mark(Mark mark) {
        run().mark(mark);
    }

    /** What the player should be told about the run's files or its ranking since the last call, a sentence each. */
    default List<String> takeNotices() {
        return List.of();
    }

    /** Why the latest turn is not on disk, or null if it is. */
    @Nullable
    String trouble();

    /** The friend's run being raced, with any turns that it has gained since the last call. */
    @Nullable
    Recording ghost();

    /** Leaves the run as one whole file and lets go of it. Check {@link #trouble()} afterwards. */
    void close();
}
