package keyward.ui;

import org.jspecify.annotations.Nullable;

/** What a run has besides its game when every floor of it is a puzzle. */
public interface PuzzleRun {
    /**
     * How the player stands with the floor that they are on.
     *
     * @param name as in {@code Puzzle 7/48}
     * @param number its place in the {@link #set}, or 0 if it is not in it
     * @param best the fewest turns in which they have solved it, or 0
     * @param shortest the true minimum, or 0 if it is not known
     * @param impossible a search has shown that no moves, boons and common words solve it
     * @param daily its date, if it is a daily puzzle
     */
    record Standing(
            String name,
            int number,
            int best,
            int shortest,
            boolean impossible,
            @Nullable String daily) {}

    /** The minimum of a file's puzzle is searched for in the background, and left out until found unless this waits. */
    Standing standing(boolean wait);

    /** The floors of its file if there are several, and otherwise the campaign. */
    PuzzleSet set();

    /** Whether the standing or the file may change with no help from the player. */
    boolean live();

    /**
     * A new run if the file that this one began in has changed since the last call, or else null.
     *
     * @throws Host.Unavailable once for each change after which the file does not load
     */
    @Nullable
    OpenRun reloaded() throws Host.Unavailable;
}
