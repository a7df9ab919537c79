package keyward.grid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lines of sight. Two tiles see each other when the straight line between their centres crosses nothing opaque. Where
 * the line runs exactly between two tiles it may lean either way, so swapping its ends never changes the answer.
 */
public final class Sight {
    public static final int RADIUS = 7;

    private static final int SIDE = 2 * RADIUS + 1;
    private static final @Nullable Sight[] BY_ROW_SHIFT = new Sight[Integer.SIZE];

    /** For each offset in range, the tiles crossed on the way there when leaning one way, then the other. */
    private final int[][] leaningOut = new int[SIDE * SIDE][];

    private final int[][] leaningIn = new int[SIDE * SIDE][];

    private Sight(int shift) {
        for (int dy = -RADIUS; dy <= RADIUS; dy++) {
            for (int dx = -RADIUS; dx <= RADIUS; dx++) {
                int[] out = line(dx, dy, 0, shift);
                int[] in = line(dx, dy, 1, shift);
                leaningOut[index(dx, dy)] = out;
                leaningIn[index(dx, dy)] = Arrays.equals(in, out) ? out : in;
            }
        }
    }

    static Sight forRowShift(int shift) {
        Sight sight = BY_ROW_SHIFT[shift];
        if (sight == null) {
            sight = new Sight(shift);
            BY_ROW_SHIFT[shift] = sight;
        }
        return sight;
    }

    /** The offsets that a line crosses, in rows that are {@code 1 << shift} apart. {@code lean} is 0 or 1. */
    static int[] line(int dx, int dy, int lean, int shift) {
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        int[] crossed = new int[Math.max(0, length - 1)];
        for (int i = 1; i < length; i++) {
            int x = Integer.signum(dx) * ((2 * i * Math.abs(dx) + length - lean) / (2 * length));
            int y = Integer.signum(dy) * ((2 * i * Math.abs(dy) + length - lean) / (2 * length));
            crossed[i - 1] = (y << shift) + x;
        }
        return crossed;
    }

    private static int index(int dx, int dy) {
        return (dy + RADIUS) * SIDE + dx + RADIUS;
    }

    static boolean inRange(int dx, int dy) {
        return dx * dx + dy * dy <= RADIUS * RADIUS + RADIUS;
    }

    boolean clear(TileMap plane, int from, int to) {
        int dx = plane.x(to) - plane.x(from);
        int dy = plane.y(to) - plane.y(from);
        if (!inRange(dx, dy)) {
            return false;
        }
        int[] out = leaningOut[index(dx, dy)];
        int[] in = leaningIn[index(dx, dy)];
        return open(plane, from, out) || (in != out && open(plane, from, in));
    }

    private static boolean open(TileMap plane, int from, int[] line) {
        for (int offset : line) {
            if (plane.opaque(from + offset)) {
                return false;
            }
        }
        return true;
    }
}
