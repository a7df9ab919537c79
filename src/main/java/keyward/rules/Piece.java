package keyward.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Something that lies on one tile. */
interface Piece {
    /** A class rather than a lambda, which would be slow to link before the first frame. */
    Comparator<Piece> READING_ORDER = new Comparator<>() {
        @Override
        public int compare(Piece first, Piece second) {
            return Integer.compare(first.tile(), second.tile());
        }
    };

    int tile();

    static <T extends Piece> List<T> inReadingOrder(List<T> pieces) {
        if (pieces.size() < 2) {
            return List.copyOf(pieces);
        }
        List<T> sorted = new ArrayList<>(pieces);
        sorted.sort(READING_ORDER);
        return List.copyOf(sorted);
    }
}
