package keyward.grid;

import java.util.Arrays;

/**
 * The coordinates of a rectangle of tiles. A tile is one {@code int}; x and y count from 1, and a ring of wall lies at
 * 0 and just past the far edges, so a neighbour of a real tile can always be looked at.
 */
public abstract sealed class TileMap permits Grid, GridBuilder {
    public static final int MAX_SIDE = 1000;

    /** Stands for "no tile". It is a corner of the outer wall, where nothing can be. */
    public static final int NOWHERE = 0;

    private final int width;
    private final int height;

    /** Rows are a power of two apart, which makes x and y a mask and a shift. */
    final int shift;

    /** The {@link Terrain#cell} of each tile. */
    final byte[] cells;

    TileMap(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException("size out of range: " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(width + 1);
        cells = new byte[(height + 2) << shift];
        Arrays.fill(cells, Terrain.WALL.cell);
    }

    TileMap(TileMap other) {
        width = other.width;
        height = other.height;
        shift = other.shift;
        cells = other.cells.clone();
    }

    public final int width() {
        return width;
    }

    public final int height() {
        return height;
    }

    /** Every tile, the outer wall's too, is below this number. */
    public final int tileLimit() {
        return cells.length;
    }

    public final boolean contains(int x, int y) {
        return x >= 1 && y >= 1 && x <= width && y <= height;
    }

    public final int tile(int x, int y) {
        return (y << shift) + x;
    }

    public final int x(int tile) {
        return tile & ((1 << shift) - 1);
    }

    public final int y(int tile) {
        return tile >> shift;
    }

    public final int next(int tile, Move move) {
        return tile + tile(move.dx(), move.dy());
    }

    /** Steps between two tiles if nothing were in the way. */
    public final int span(int from, int to) {
        return Math.abs(x(from) - x(to)) + Math.abs(y(from) - y(to));
    }

    /** King's moves between two tiles if nothing were in the way. */
    public final int reach(int from, int to) {
        return Math.max(Math.abs(x(from) - x(to)), Math.abs(y(from) - y(to)));
    }

    /** Whether two tiles are the same or meet at an edge or a corner. */
    public final boolean touching(int one, int other) {
        return reach(one, other) <= 1;
    }

    /** Whether two tiles are on one diagonal. */
    public final boolean diagonal(int one, int other) {
        return Math.abs(x(one) - x(other)) == Math.abs(y(one) - y(other));
    }

    /** The way from one tile to another in the same row or column, or {@code WAIT} if there is none. */
    public final Move heading(int from, int to) {
        if (y(from) == y(to) && from != to) {
            return to > from ? Move.EAST : Move.WEST;
        }
        if (x(from) == x(to) && from != to) {
            return to > from ? Move.SOUTH : Move.NORTH;
        }
        return Move.WAIT;
    }

    public final Terrain terrain(int tile) {
        return Terrain.ofCell(cells[tile]);
    }

    public final boolean wall(int tile) {
        return (cells[tile] & (Terrain.OPAQUE | Terrain.WALKABLE)) == Terrain.OPAQUE;
    }

    public final boolean walkable(int tile) {
        return (cells[tile] & Terrain.WALKABLE) != 0;
    }

    /** Walkable without harm. */
    public final boolean safe(int tile) {
        return (cells[tile] & Terrain.SAFE) != 0;
    }

    final boolean opaque(int tile) {
        return (cells[tile] & Terrain.OPAQUE) != 0;
    }

    /** A new list of the safe tiles, in reading order. */
    public final int[] safeTiles() {
        int[] tiles = new int[width * height];
        int count = 0;
        for (int y = 1; y <= height; y++) {
            for (int tile = tile(1, y), end = tile + width; tile < end; tile++) {
                tiles[count] = tile;
                count += safe(tile) ? 1 : 0;
            }
        }
        return Arrays.copyOf(tiles, count);
    }

    /** Row {@code y} as a dungeon file writes it. */
    public final String row(int y) {
        char[] symbols = new char[width];
        for (int x = 1; x <= width; x++) {
            symbols[x - 1] = terrain(tile(x, y)).symbol();
        }
        return new String(symbols);
    }
}
