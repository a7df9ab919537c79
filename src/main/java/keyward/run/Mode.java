package keyward.run;

import org.jspecify.annotations.Nullable;

/**
 * The terms that a run is played on.
 *
 * @param practice undo and hints are allowed
 * @param daily the UTC date, as in {@code 2027-01-02}, if this is a daily run
 * @param retry it is not the first attempt at its daily dungeon
 */
public record Mode(boolean practice, @Nullable String daily, boolean retry) {
    public static final Mode ORDINARY = new Mode(false, null, false);

    /** Whether a run of this dungeon on these terms counts on the score table. */
    public boolean ranks(Dungeon dungeon) {
        return !practice && !retry && dungeon.standard();
    }
}
