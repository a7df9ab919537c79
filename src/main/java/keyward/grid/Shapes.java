package keyward.grid;

import java.util.Arrays;

/** The sets of tiles that attacks cover. None includes a wall. */
public final class Shapes {
    private Shapes() {}

    /** Up to {@code range} tiles onward from {@code from}, as far as the first wall. */
    public static int[] line(TileMap plane, int from, Move heading, int range) {
        return lines(plane, from, range, plane.tile(heading.dx(), heading.dy()));
    }

    /** Four lines, along the axes or the diagonals. */
    public static int[] rays(TileMap plane, int from, boolean diagonal, int range) {
        int row = plane.tile(0, 1);
        return diagonal
                ? lines(plane, from, range, -row - 1, -row + 1, row - 1, row + 1)
                : lines(plane, from, range, -row, -1, 1, row);
    }

    public static int[] corners(TileMap plane, int centre) {
        return rays(plane, centre, true, 1);
    }

    /** The eight tiles around one. */
    public static int[] ring(TileMap plane, int centre) {
        int row = plane.tile(0, 1);
        return lines(plane, centre, 1, -row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1);
    }

    private static int[] lines(TileMap plane, int from, int range, int... strides) {
        int[] tiles = new int[range * strides.length];
        int count = 0;
        for (int stride : strides) {
            for (int i = 1; i <= range && stride != 0 && !plane.wall(from + i * stride); i++) {
                tiles[count++] = from + i * stride;
            }
        }
        return count == tiles.length ? tiles : Arrays.copyOf(tiles, count);
    }

    /** Picks tiles by their offsets from a centre. */
    public interface Pattern {
        boolean covers(int dx, int dy);
    }

    /** The tiles that a pattern covers within a radius of a centre, in king's moves, and that the centre sees. */
    public static int[] around(Grid grid, int centre, int radius, Pattern pattern) {
        int[] tiles = new int[(2 * radius + 1) * (2 * radius + 1)];
        int count = 0;
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                int tile = centre + grid.tile(dx, dy);
                if (pattern.covers(dx, dy)
                        && grid.contains(grid.x(centre) + dx, grid.y(centre) + dy)
                        && !grid.wall(tile)
                        && grid.sees(centre, tile)) {
                    tiles[count++] = tile;
                }
            }
        }
        return Arrays.copyOf(tiles, count);
    }
}
