package keyward.rules;

/** The number of steps from one tile to each of the others. */
public final class Distances {
    public static final int UNREACHED = Integer.MAX_VALUE / 8;

    private final int origin;
    private final int first;

    /** Steps plus one for the tiles from {@code first} on, so that zero means unreached. */
    private final int[] steps;

    private Distances(Plane plane, int origin, int range, int trait) {
        this.origin = origin;
        int reach = (Math.min(range, Plane.MAX_SIDE) + 1) << plane.shift;
        first = Math.max(0, origin - reach);
        steps = new int[Math.min(plane.tileLimit(), origin + reach + 1) - first];
        int row = 1 << plane.shift;
        int[] queue = new int[Math.min(steps.length, plane.width() * plane.height()) + 1];
        int tail = 0;
        queue[tail++] = origin - first;
        steps[origin - first] = 1;
        for (int head = 0; head < tail && steps[queue[head]] <= range; head++) {
            int at = queue[head];
            int step = steps[at] + 1;
            tail = visit(plane.traits, trait, at - row, step, queue, tail);
            tail = visit(plane.traits, trait, at - 1, step, queue, tail);
            tail = visit(plane.traits, trait, at + 1, step, queue, tail);
            tail = visit(plane.traits, trait, at + row, step, queue, tail);
        }
    }

    /** Has no branch, because one here would be mispredicted at every wall. {@code trait} is a single bit. */
    private int visit(byte[] traits, int trait, int at, int step, int[] queue, int tail) {
        int known = steps[at];
        int fresh = ((known - 1) & -(traits[first + at] & trait)) >> 31;
        steps[at] = known | (step & fresh);
        queue[tail] = at;
        return tail - fresh;
    }

    /** Over any walkable ground, spikes included, up to {@code range} steps. */
    public static Distances walking(Plane plane, int origin, int range) {
        return new Distances(plane, origin, range, Terrain.WALKABLE);
    }

    /** Over ground that does no harm. */
    public static Distances safely(Plane plane, int origin) {
        return new Distances(plane, origin, UNREACHED, Terrain.SAFE);
    }

    public int origin() {
        return origin;
    }

    public int to(int tile) {
        int at = tile - first;
        return at < 0 || at >= steps.length || steps[at] == 0 ? UNREACHED : steps[at] - 1;
    }

    public boolean reaches(int tile) {
        return to(tile) != UNREACHED;
    }
}
