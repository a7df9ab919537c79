package keyward.grid;

/**
 * All that is in view from one tile: each tile that is seen, and each wall at the edge of seen ground. It is a square
 * of bits around the viewer, made by laying the shadows of {@link Sight}'s lines over one another.
 */
final class FieldOfView {
    private static final int RADIUS = Sight.RADIUS;
    private static final int SIDE = 2 * RADIUS + 1;
    private static final int ROW_SHIFT = 4;
    private static final int WORDS = 4;
    private static final int MIDDLE = 1 << RADIUS;
    private static final int[] IN_RANGE = new int[SIDE];

    /** For each cell of the square, the cells that it hides when lines lean one way, then the other. */
    private static final long[] SHADOWS = new long[(SIDE << ROW_SHIFT) * 2 * WORDS];

    static {
        for (int dy = -RADIUS; dy <= RADIUS; dy++) {
            for (int dx = -RADIUS; dx <= RADIUS; dx++) {
                if (Sight.inRange(dx, dy)) {
                    IN_RANGE[dy + RADIUS] |= 1 << (dx + RADIUS);
                    shade(dx, dy, 0);
                    shade(dx, dy, 1);
                }
            }
        }
    }

    private final TileMap plane;
    final int from;
    private final int[] rows = new int[SIDE];

    FieldOfView(TileMap plane, int from) {
        this.plane = plane;
        this.from = from;
        int[] opaque = new int[SIDE];
        int[] walls = new int[SIDE];
        survey(opaque, walls);
        long[] hidden = shadows(opaque);
        int[] lit = new int[SIDE];
        // A tile is hidden only if it is in shadow whichever way lines lean. Four rows of 16 bits share a long.
        for (int row = 0; row < SIDE; row++) {
            rows[row] &= ~(int) ((hidden[row >> 2] & hidden[WORDS + (row >> 2)]) >>> (row << ROW_SHIFT));
            lit[row] = rows[row] & ~opaque[row];
        }
        // A wall shows if lit ground touches it on the side that faces the viewer.
        for (int row = 0; row < SIDE; row++) {
            int nearer = lit[row - Integer.signum(row - RADIUS)];
            rows[row] |= walls[row] & IN_RANGE[row] & (nearer | outward(nearer | lit[row]));
        }
    }

    private static void shade(int dx, int dy, int lean) {
        int centre = (RADIUS << ROW_SHIFT) + RADIUS;
        int cell = centre + (dy << ROW_SHIFT) + dx;
        for (int crossed : Sight.line(dx, dy, lean, ROW_SHIFT)) {
            SHADOWS[((centre + crossed) * 2 + lean) * WORDS + (cell >> 6)] |= 1L << cell;
        }
    }

    /** Reads the terrain, and starts with every tile in view that is in range and on the plane. */
    private void survey(int[] opaque, int[] walls) {
        int left = Math.max(0, RADIUS - plane.x(from));
        int right = Math.min(SIDE, RADIUS + plane.width() + 2 - plane.x(from));
        int bottom = Math.min(SIDE, RADIUS + plane.height() + 2 - plane.y(from));
        for (int row = Math.max(0, RADIUS - plane.y(from)); row < bottom; row++) {
            int first = firstTile(row);
            // Each column's flag is shifted in at its own bit position, which the division below moves down to bit 0.
            int blocking = 0;
            int walkable = 0;
            for (int column = right - 1; column >= left; column--) {
                int cell = plane.cells[first + column];
                blocking = 2 * blocking + (cell & Terrain.OPAQUE);
                walkable = 2 * walkable + (cell & Terrain.WALKABLE);
            }
            opaque[row] = (blocking / Terrain.OPAQUE) << left;
            walls[row] = opaque[row] & ~((walkable / Terrain.WALKABLE) << left);
            rows[row] = IN_RANGE[row] & ((1 << right) - (1 << left));
        }
    }

    private static long[] shadows(int[] opaque) {
        long[] hidden = new long[2 * WORDS];
        for (int row = 1; row < SIDE - 1; row++) {
            for (int bits = opaque[row] & IN_RANGE[row]; bits != 0; bits &= bits - 1) {
                int at = ((row << ROW_SHIFT) + Integer.numberOfTrailingZeros(bits)) * 2 * WORDS;
                for (int word = 0; word < 2 * WORDS; word++) {
                    hidden[word] |= SHADOWS[at + word];
                }
            }
        }
        return hidden;
    }

    /** Moves each bit of a row one column away from the middle. */
    private static int outward(int row) {
        return ((row & -MIDDLE) << 1) | ((row & (2 * MIDDLE - 1)) >> 1);
    }

    private int firstTile(int row) {
        return from + plane.tile(-RADIUS, row - RADIUS);
    }

    boolean shows(int tile) {
        int dx = plane.x(tile) - plane.x(from);
        int dy = plane.y(tile) - plane.y(from);
        return Sight.inRange(dx, dy) && (rows[dy + RADIUS] & (1 << (dx + RADIUS))) != 0;
    }

    /** A set of tiles, one bit each, with these added. It is the same array if they were all there. */
    long[] addedTo(long[] tiles) {
        long[] grown = tiles;
        for (int row = 0; row < SIDE; row++) {
            if (rows[row] != 0) {
                int skipped = Integer.numberOfTrailingZeros(rows[row]);
                int first = firstTile(row) + skipped;
                long bits = (long) rows[row] >>> skipped;
                grown = add(tiles, grown, first >> 6, bits << first);
                grown = add(tiles, grown, (first >> 6) + 1, (bits >>> 1) >>> (63 - (first & 63)));
            }
        }
        return grown;
    }

    private static long[] add(long[] original, long[] tiles, int word, long bits) {
        if (bits == 0 || (bits & ~tiles[word]) == 0) {
            return tiles;
        }
        long[] grown = tiles == original ? tiles.clone() : tiles;
        grown[word] |= bits;
        return grown;
    }
}
