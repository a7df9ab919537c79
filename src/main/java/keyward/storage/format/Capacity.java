package keyward.storage.format;

import keyward.generation.Generator;
import keyward.rules.Floor;
import keyward.run.Dungeon;
import keyward.storage.Text;

/** Refuses, before it starts, a run whose floors alone would crowd its turns out of a save. */
public final class Capacity {
    private static final long ROOM = Text.MAX_BYTES * 3L / 4;

    /** Its symbol in the map, and a share of the rows that the player remembers. */
    private static final double BYTES_PER_TILE = 1.5;

    /** It is listed in its floor, and up to twice in each of two states. */
    private static final int BYTES_PER_MONSTER = 200;

    private Capacity() {}

    /** Refuses with an {@link IllegalArgumentException} whose message is for the player. */
    public static void require(Generator generator) {
        long size = 0;
        for (int depth = 1; depth <= generator.shape().floors(); depth++) {
            size = plus(size, depth, generator.shape().sizeAt(depth).tiles(), generator.monsters(depth));
        }
    }

    /** As for a generator, for floors that exist. */
    public static void require(Dungeon dungeon) {
        long size = 0;
        for (int depth = 1; depth <= dungeon.floors(); depth++) {
            Floor floor = dungeon.level(depth).floor();
            size = plus(
                    size,
                    depth,
                    floor.grid().width() * floor.grid().height(),
                    floor.monsters().size());
        }
    }

    private static long plus(long size, int depth, int tiles, int monsters) {
        long sum = size + (long) (BYTES_PER_TILE * tiles) + (long) BYTES_PER_MONSTER * monsters;
        if (sum > ROOM) {
            throw new IllegalArgumentException("a run of these floors would not fit the size limit of 64 MB for a save:"
                    + " the most floors that fit is " + (depth - 1));
        }
        return sum;
    }
}
