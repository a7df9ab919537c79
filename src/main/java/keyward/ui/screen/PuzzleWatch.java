package keyward.ui.screen;

import java.util.List;
import java.util.Objects;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.OpenRun;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleText;
import org.jspecify.annotations.Nullable;

/** Keeps the screen up to date with a puzzle while the player thinks: its minimum once found, and its file. */
final class PuzzleWatch {
    private static final int POLL_MILLIS = 200;

    private final Window window;
    private final Scene scene;
    private final OpenRun openRun;

    PuzzleWatch(Window window, Scene scene, OpenRun openRun) {
        this.window = window;
        this.scene = scene;
        this.openRun = openRun;
        refresh();
    }

    /** Puts the standing in the scene, and says whether it has changed. */
    boolean refresh() {
        PuzzleRun puzzle = openRun.puzzle();
        PuzzleRun.Standing was = scene.puzzle;
        PuzzleRun.Standing now = puzzle == null ? null : puzzle.standing(false);
        scene.puzzle = now;
        scene.shareLines = now == null || now.daily() == null ? List.of() : PuzzleText.share(openRun.run(), now);
        return !Objects.equals(was, now);
    }

    /** Waits for input without taking it. Returns early, with a new run, if the puzzle's file changes and loads. */
    @Nullable
    OpenRun untilInput(Window.Picture picture) {
        PuzzleRun puzzle = openRun.puzzle();
        while (puzzle != null && puzzle.live() && window.peek(POLL_MILLIS) == null) {
            try {
                OpenRun again = puzzle.reloaded();
                if (again != null) {
                    return again;
                }
            } catch (Host.Unavailable e) {
                scene.log.age();
                scene.log.add(Message.bad("Not reloaded: " + e.getMessage()));
                window.show(picture);
            }
            if (refresh()) {
                window.show(picture);
            }
        }
        if (refresh()) {
            window.show(picture);
        }
        return null;
    }
}
