package keyward.run;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The terms that a run is played on.
 *
 * @param daily the UTC date, as in {@code 2027-01-02}, if this is a daily run
 * @param marks each once, in the order in which {@link Mark} lists them
 */
public record Mode(@Nullable String daily, List<Mark> marks) {
    public static final Mode ORDINARY = new Mode(null, List.of());
    public static final Mode PRACTICE = ORDINARY.with(Mark.PRACTICE);

    public static final Mode PUZZLE = PRACTICE.with(Mark.PUZZLE);

    public Mode {
        marks = marks.stream().distinct().sorted().toList();
    }

    public Mode with(Mark mark) {
        return new Mode(daily, Stream.concat(marks.stream(), Stream.of(mark)).toList());
    }

    public boolean has(Mark mark) {
        return marks.contains(mark);
    }

    /** Whether undo and hints are allowed. */
    public boolean practice() {
        return has(Mark.PRACTICE);
    }

    /** Whether a run of this dungeon on these terms counts on the score table. */
    public boolean ranks(Dungeon dungeon) {
        return dungeon.standard() && rankable();
    }

    /** Whether none of its marks keeps a run off the score table. */
    public boolean rankable() {
        return marks.stream().allMatch(mark -> mark.whyUnranked() == null);
    }
}
