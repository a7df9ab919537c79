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
        spread(plane, range, trait);
    }

    /** Breadth first. It has no branch on the terrain, and reads all four neighbours before it writes any. */
    private void spread(Plane plane, int range, int trait) {
        int row = 1 << plane.shift;
        int[] queue = new int[Math.min(steps.length, plane.width() * plane.height()) + 1];
        int tail = 0;
        queue[tail++] = origin - first;
        steps[origin - first] = 1;
        for (int head = 0, step = 2; head < tail && step <= range + 1; step++) {
            for (int end = tail; head < end; head++) {
                int at = queue[head];
                int north = fresh(plane.traits, trait, at - row);
                int west = fresh(plane.traits, trait, at - 1);
                int east = fresh(plane.traits, trait, at + 1);
                int south = fresh(plane.traits, trait, at + row);
                steps[at - row] |= step & north;
                steps[at - 1] |= step & west;
                steps[at + 1] |= step & east;
                steps[at + row] |= step & south;
                queue[tail] = at - row;
                queue[tail - north] = at - 1;
                queue[tail - north - west] = at + 1;
                queue[tail - north - west - east] = at + row;
                tail -= north + west + east + south;
            }
        }
    }

    /** All ones if a tile has the trait and has not been reached, and otherwise zero. */
    private int fresh(byte[] traits, int trait, int at) {
        return ((steps[at] - 1) & -(traits[first + at] & trait)) >> 31;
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
