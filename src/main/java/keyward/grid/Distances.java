package keyward.grid;

/** The number of steps from one tile to each of the others. Safe to share between threads. */
public final class Distances {
    public static final int UNREACHED = Integer.MAX_VALUE / 8;

    private static final int[] FINISHED = new int[0];

    private final TileMap plane;
    private final int origin;
    private final int range;
    private final int trait;
    private final int first;

    /** Steps plus one for the tiles from {@code first} on. An entry changes once, from zero, so reads need no lock. */
    private final int[] steps;

    // Where the search has got to: the tiles from head to tail are all depth - 1 steps away.
    private int[] queue;
    private int head;
    private int tail = 1;
    private int depth = 1;

    private Distances(TileMap plane, int origin, int range, int trait) {
        this.plane = plane;
        this.origin = origin;
        this.range = range;
        this.trait = trait;
        int reach = (Math.min(range, TileMap.MAX_SIDE) + 1) << plane.shift;
        first = Math.max(0, origin - reach);
        steps = new int[Math.min(plane.tileLimit(), origin + reach + 1) - first];
        steps[origin - first] = 1;
        queue = new int[Math.min(steps.length, plane.width() * plane.height()) + 1];
        queue[0] = origin - first;
    }

    /** Over any walkable ground, spikes included, up to {@code range} steps. */
    public static Distances walking(TileMap plane, int origin, int range) {
        return new Distances(plane, origin, range, Terrain.WALKABLE).whole();
    }

    /** Over ground that does no harm. */
    public static Distances safely(TileMap plane, int origin) {
        return new Distances(plane, origin, UNREACHED, Terrain.SAFE).whole();
    }

    /** As {@link #walking}, but searched only as far as it is asked about. Most hunters are close. */
    static Distances onDemand(Grid grid, int origin, int range) {
        return new Distances(grid, origin, range, Terrain.WALKABLE);
    }

    private synchronized Distances whole() {
        while (head < tail) {
            spread();
        }
        return this;
    }

    private synchronized int search(int at) {
        while (steps[at] == 0 && head < tail) {
            spread();
        }
        return steps[at];
    }

    /** One step farther, breadth first. It has no branch on the terrain, and reads four neighbours before it writes. */
    private void spread() {
        int row = 1 << plane.shift;
        int step = ++depth;
        int end = step <= range + 1 ? tail : head;
        int next = tail;
        for (int i = head; i < end; i++) {
            int at = queue[i];
            int north = fresh(at - row);
            int west = fresh(at - 1);
            int east = fresh(at + 1);
            int south = fresh(at + row);
            steps[at - row] |= step & north;
            steps[at - 1] |= step & west;
            steps[at + 1] |= step & east;
            steps[at + row] |= step & south;
            // Each flag is -1 or 0, so subtracting it advances the queue only past the neighbours that are new.
            queue[next] = at - row;
            queue[next - north] = at - 1;
            queue[next - north - west] = at + 1;
            queue[next - north - west - east] = at + row;
            next -= north + west + east + south;
        }
        head = tail;
        tail = next;
        if (head == tail) {
            queue = FINISHED;
        }
    }

    /** All ones if a tile has the trait and has not been reached, and otherwise zero. */
    private int fresh(int at) {
        return ((steps[at] - 1) & -(plane.cells[first + at] & trait)) >> 31;
    }

    public int origin() {
        return origin;
    }

    public int to(int tile) {
        int at = tile - first;
        if (at < 0 || at >= steps.length) {
            return UNREACHED;
        }
        int known = steps[at];
        if (known == 0 && (plane.cells[tile] & trait) != 0) {
            known = search(at);
        }
        return known == 0 ? UNREACHED : known - 1;
    }

    public boolean reaches(int tile) {
        return to(tile) != UNREACHED;
    }
}
