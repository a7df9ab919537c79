package keyward.storage.format;

import keyward.grid.Grid;
import keyward.run.Dungeon;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * How one type of saved value is written, read and hashed. A value is always written as its difference from an earlier
 * one, as in a JSON merge patch (RFC 7396); a whole value is its difference from the blank one.
 */
interface Codec {
    /** What a value is read and written against: the run's floors, and the one that its tiles are on. */
    record Place(Dungeon dungeon, Grid grid) {
        Place on(int depth) {
            return new Place(dungeon, dungeon.level(depth).floor().grid());
        }
    }

    /** The value of a field that is left out, or null if it must be given. */
    @Nullable
    Object blank(Place place);

    /** Writes a value under a name, or as an item of a list. {@code was} is null if there is no earlier value. */
    void write(JsonOut out, @Nullable String name, Place place, @Nullable Object was, Object now);

    Object read(Node node, Place place, @Nullable Object was) throws BadFileException;

    /** Folds a value into a running hash, by names and numbers alone, so that it is the same in every process. */
    long hash(long sum, Object value);
}
