package keyward.generation;

import java.util.List;
import keyward.rules.Feature;
import org.jspecify.annotations.Nullable;

/**
 * What each depth of the standard dungeon is like. Deeper floors repeat the ten, with the last one's size and monsters.
 *
 * @param grass patches of grass for each 200 tiles; likewise {@code water}, {@code chasms} and single {@code spikes}
 */
record Depth(
        Shape.Size size,
        Layout layout,
        int monsters,
        int grass,
        int water,
        int chasms,
        int spikes,
        Feature.@Nullable Type carving) {
    static final int COUNT = 10;

    private static final List<Depth> TABLE = List.of(
            row(17, 13, Layout.ROOMS, 4, 1, 0, 0, 0, Feature.Type.INSCRIPTION),
            row(19, 13, Layout.ROOMS, 5, 1, 0, 0, 4, Feature.Type.VAULT),
            row(19, 15, Layout.CAVES, 6, 3, 2, 0, 0, Feature.Type.INSCRIPTION),
            row(21, 15, Layout.CAVES, 9, 1, 1, 2, 0, Feature.Type.VAULT),
            row(21, 15, Layout.HALLS, 9, 0, 0, 2, 3, Feature.Type.INSCRIPTION),
            row(23, 17, Layout.ROOMS, 12, 0, 3, 0, 3, Feature.Type.INSCRIPTION),
            row(23, 17, Layout.OPEN, 11, 6, 1, 3, 1, Feature.Type.VAULT),
            row(25, 17, Layout.CAVES, 15, 1, 0, 3, 2, Feature.Type.INSCRIPTION),
            row(27, 19, Layout.ROOMS, 17, 1, 1, 1, 3, Feature.Type.INSCRIPTION),
            row(27, 19, Layout.HALLS, 21, 0, 0, 0, 2, null));

    private static Depth row(
            int width,
            int height,
            Layout layout,
            int monsters,
            int grass,
            int water,
            int chasms,
            int spikes,
            Feature.@Nullable Type carving) {
        return new Depth(new Shape.Size(width, height), layout, monsters, grass, water, chasms, spikes, carving);
    }

    /** Whether a depth is the last of its ten, and so is laid out for a boss. */
    static boolean hasSanctum(int depth) {
        return depth % COUNT == 0;
    }

    static Depth at(int depth) {
        Depth row = TABLE.get((depth - 1) % COUNT);
        Depth last = TABLE.get(COUNT - 1);
        return depth <= COUNT
                ? row
                : new Depth(
                        last.size,
                        row.layout,
                        last.monsters,
                        row.grass,
                        row.water,
                        row.chasms,
                        row.spikes,
                        row.carving);
    }
}
