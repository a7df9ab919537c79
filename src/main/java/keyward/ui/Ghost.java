package keyward.ui;

import keyward.run.Game;
import keyward.run.Recording;
import org.jspecify.annotations.Nullable;

/** A friend's run, kept level with the player's turn count. It is only ever read. */
public final class Ghost {
    private int played;
    private @Nullable Game game;

    /** The friend's game after as many turns as the player has taken, or as far as it has got. Null with no ghost. */
    public @Nullable Game at(OpenRun openRun) {
        Recording recording = openRun.ghost();
        int turn = openRun.run().game().turn();
        if (recording == null) {
            return null;
        }
        if (game == null || game.turn() > turn) {
            game = recording.start();
            played = 0;
        }
        while (played < recording.length()) {
            Game next = recording.after(played + 1);
            if (next.turn() > turn) {
                break;
            }
            game = next;
            played++;
        }
        return game;
    }

    /** As in "Ghost: floor 3, key". */
    public static String standing(Game ghost) {
        return switch (ghost.status()) {
            case WON -> "Ghost won in " + ghost.turn();
            case DEAD -> "Ghost died on " + ghost.depth();
            case PLAYING -> "Ghost: floor " + ghost.depth() + (ghost.state().hasKey() ? ", key" : "");
        };
    }
}
