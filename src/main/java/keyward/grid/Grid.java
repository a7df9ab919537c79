package keyward.grid;

import org.jspecify.annotations.Nullable;

/** A floor's finished terrain, with the tables that are worked out from it. Safe to share between threads. */
public final class Grid extends TileMap {
    /** Monsters more than this many steps from the player stay where they are. */
    public static final int SCENT_RANGE = 48;

    /** Up to this {@link #tileLimit()}, the scent of every tile is kept once it has been worked out. */
    public static final int SMALL = 4096;

    private static final int SCENTS_ON_A_LARGE_GRID = 16;

    private final Sight sight;

    // The caches hold values that any thread would compute alike, so a race only repeats work.
    private volatile int @Nullable [] standing;
    private final @Nullable Distances[] scents;
    private @Nullable FieldOfView field;
    private @Nullable KingDistances kingDistances;

    Grid(TileMap plane) {
        super(plane);
        sight = Sight.forRowShift(shift);
        scents = new Distances[tileLimit() <= SMALL ? tileLimit() : SCENTS_ON_A_LARGE_GRID + 1];
    }

    /** Whether someone on one tile sees someone on the other. The answer is the same both ways. */
    public boolean sees(int from, int to) {
        return sight.clear(this, from, to);
    }

    /** Whether a tile is in view: it is seen, or it is a wall at the edge of ground that is. */
    public boolean shows(int from, int tile) {
        return field(from).shows(tile);
    }

    FieldOfView field(int from) {
        FieldOfView latest = field;
        if (latest == null || latest.from != from) {
            latest = new FieldOfView(this, from);
            field = latest;
        }
        return latest;
    }

    /** The distances that threads are measured in, for a player on a tile. */
    public KingDistances kingDistances(int player) {
        KingDistances latest = kingDistances;
        if (latest == null || latest.viewer() != player) {
            latest = new KingDistances(this, player);
            kingDistances = latest;
        }
        return latest;
    }

    /** How far each tile is from the player, as monsters walk. */
    public Distances scent(int player) {
        int slot = player < scents.length ? player : player % scents.length;
        Distances scent = scents[slot];
        if (scent == null || scent.origin() != player) {
            scent = Distances.onDemand(this, player, SCENT_RANGE);
            scents[slot] = scent;
        }
        return scent;
    }

    /** How many tiles are safe to stand on. */
    public int safeTileCount() {
        return standing().length;
    }

    /** One of the safe tiles, by its place in reading order. */
    public int safeTile(int index) {
        return standing()[index];
    }

    /** This grid as a player could picture it, with bare floor wherever they have not looked. */
    public Grid asRemembered(SeenTiles seen) {
        GridBuilder pictured = new GridBuilder(width(), height(), Terrain.FLOOR);
        for (int tile = 0; tile < tileLimit(); tile++) {
            if (seen.knows(tile)) {
                pictured.cells[tile] = cells[tile];
            }
        }
        return pictured.finish();
    }

    private int[] standing() {
        int[] tiles = standing;
        if (tiles == null) {
            tiles = safeTiles();
            standing = tiles;
        }
        return tiles;
    }
}
