package keyward.rules;

import java.util.List;
import keyward.random.Rng;
import org.jspecify.annotations.Nullable;

/** Everything about a floor that play never changes. The order in which its pieces were listed makes no difference. */
public final class Floor {
    public static final int MAX_MONSTERS = 10_000;

    private final Grid grid;
    private final int start;
    private final int door;
    private final int key;
    private final List<Monster> monsters;
    private final List<Feature> features;
    private final Clock clock;

    /** Worked out on first use. Zero means not yet. */
    private volatile long hash;

    /** The pieces must be on different walkable tiles, and the monsters as {@link Monster#dealt} makes them. */
    public Floor(Grid grid, int start, int door, int key, List<Monster> monsters, List<Feature> features, Clock clock) {
        this.grid = grid;
        this.start = start;
        this.door = door;
        this.key = key;
        this.monsters = Piece.inReadingOrder(monsters);
        this.features = Piece.inReadingOrder(features);
        this.clock = clock;
    }

    public Grid grid() {
        return grid;
    }

    /** The arrival tile. */
    public int start() {
        return start;
    }

    public int door() {
        return door;
    }

    public int key() {
        return key;
    }

    public List<Monster> monsters() {
        return monsters;
    }

    public List<Feature> features() {
        return features;
    }

    public @Nullable Feature featureAt(int tile) {
        for (Feature feature : features) {
            if (feature.tile() == tile) {
                return feature;
            }
        }
        return null;
    }

    public Clock clock() {
        return clock;
    }

    /** The state of a player who has just arrived. */
    public State arrive(int health) {
        int wardens = 0;
        for (Monster monster : monsters) {
            wardens += monster.kind() == Kind.WARDEN ? 1 : 0;
        }
        return State.of(start, health, 0, false, false, wardens, 0, Plane.NOWHERE, monsters, List.of());
    }

    /** The floor as a player could picture it: unseen tiles are bare floor, and nothing will spawn. It has no ID. */
    public Floor asRemembered(Memory memory) {
        Sketch sketch = new Sketch(grid.width(), grid.height(), Terrain.FLOOR);
        for (int tile = 0; tile < grid.tileLimit(); tile++) {
            if (memory.knows(tile)) {
                sketch.traits[tile] = grid.traits[tile];
            }
        }
        int knownDoor = memory.knows(door) ? door : Plane.NOWHERE;
        int knownKey = memory.knows(key) ? key : Plane.NOWHERE;
        return new Floor(sketch.finish(), start, knownDoor, knownKey, List.of(), List.of(), Clock.STOPPED);
    }

    /** The number behind {@link #id()}. */
    public long hash() {
        long known = hash;
        if (known == 0) {
            known = FloorId.hash(this);
            hash = known;
        }
        return known;
    }

    public String id() {
        return FloorId.text(hash());
    }

    /** A stream that belongs to this floor. */
    public Rng stream(String purpose, int turn) {
        return Rng.derive(hash(), purpose, 0, turn);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Floor floor && hash() == floor.hash();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash());
    }
}
