package keyward.rules;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;
import keyward.grid.Grid;
import org.jspecify.annotations.Nullable;

/** An immutable list of pieces in reading order, at most one to a tile. */
public final class Pieces<T extends Piece> extends AbstractList<T> implements RandomAccess {
    private static final Comparator<Piece> READING_ORDER = Comparator.comparingInt(Piece::tile);

    private final T[] items;

    /** Takes over an array, and sorts it. */
    Pieces(T[] items) {
        Arrays.sort(items, READING_ORDER);
        this.items = items;
    }

    /** The same pieces, whatever order they were listed in. */
    @SuppressWarnings("unchecked") // The array never leaves this class as a T[].
    public static <T extends Piece> Pieces<T> of(List<T> pieces) {
        return pieces instanceof Pieces<T> sorted ? sorted : new Pieces<>((T[]) pieces.toArray(new Piece[0]));
    }

    @Override
    public T get(int index) {
        return items[index];
    }

    @Override
    public int size() {
        return items.length;
    }

    /** The piece on a tile, if there is one. */
    public @Nullable T at(int tile) {
        int low = 0;
        int high = items.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (items[middle].tile() < tile) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < items.length && items[low].tile() == tile ? items[low] : null;
    }

    /** Those that a viewer on a tile can see. */
    Pieces<T> seenFrom(Grid grid, int viewer) {
        List<T> seen = new ArrayList<>();
        for (T item : items) {
            if (grid.sees(viewer, item.tile())) {
                seen.add(item);
            }
        }
        return seen.size() == items.length ? this : of(seen);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pieces<?> pieces ? Arrays.equals(items, pieces.items) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(items);
    }
}
