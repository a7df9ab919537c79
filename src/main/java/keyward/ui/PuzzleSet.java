package keyward.ui;

import java.util.List;
import java.util.stream.IntStream;

/** Puzzles to choose among: the campaign, or the floors of one file. */
public interface PuzzleSet {
    /**
     * One puzzle, and how the player stands with it.
     *
     * @param number its place in the set, from 1
     * @param title safe to print, and perhaps empty
     * @param best the fewest turns in which the player has solved it, or 0
     * @param shortest the true minimum, or 0 if it is not known
     */
    record Entry(int number, String title, int best, int shortest) {
        public boolean solved() {
            return best > 0;
        }

        public boolean perfect() {
            return solved() && best <= shortest;
        }
    }

    List<Entry> entries() throws Host.Unavailable;

    OpenRun open(int number) throws Host.Unavailable;

    /** The first unsolved puzzle after one, going round to the start, or 0 if every other is solved. */
    default int unsolvedAfter(int number) throws Host.Unavailable {
        List<Entry> entries = entries();
        return IntStream.range(number, number + entries.size())
                .mapToObj(index -> entries.get(index % entries.size()))
                .filter(entry -> !entry.solved() && entry.number() != number)
                .mapToInt(Entry::number)
                .findFirst()
                .orElse(0);
    }
}
