package keyward.grid;

import java.util.Arrays;
import java.util.BitSet;
import keyward.random.Rng;
import org.jspecify.annotations.Nullable;

/** The tiles of one floor that the player has seen, the outer wall included. Immutable. */
public final class SeenTiles {
    private final long[] bits;

    private SeenTiles(long[] bits) {
        this.bits = bits;
    }

    /** Remembers the given tiles and no others. */
    public static SeenTiles of(TileMap plane, BitSet tiles) {
        return new SeenTiles(Arrays.copyOf(tiles.toLongArray(), (plane.tileLimit() + 63) >> 6));
    }

    public static SeenTiles blank(TileMap plane) {
        return of(plane, new BitSet());
    }

    public static SeenTiles whole(TileMap plane) {
        BitSet tiles = new BitSet();
        for (int y = 0; y <= plane.height() + 1; y++) {
            tiles.set(plane.tile(0, y), plane.tile(plane.width() + 1, y) + 1);
        }
        return of(plane, tiles);
    }

    public boolean knows(int tile) {
        return (bits[tile >> 6] & (1L << tile)) != 0;
    }

    /** A copy of the remembered tiles. */
    public BitSet tiles() {
        return BitSet.valueOf(bits);
    }

    /** This memory with all that is in view from a tile. It is the same object if that adds nothing. */
    public SeenTiles seeing(Grid grid, int from) {
        long[] grown = grid.field(from).addedTo(bits);
        return grown == bits ? this : new SeenTiles(grown);
    }

    /** This memory with one more tile. */
    public SeenTiles with(int tile) {
        long[] grown = bits.clone();
        grown[tile >> 6] |= 1L << tile;
        return new SeenTiles(grown);
    }

    /** The same on every machine. */
    public long hash() {
        long hash = 0;
        for (long word : bits) {
            hash = Rng.fold(hash, word);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeenTiles memory && Arrays.equals(bits, memory.bits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bits);
    }
}
