package keyward.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keyward.grid.Grid;
import keyward.grid.SeenTiles;
import keyward.grid.TileMap;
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
    private final Pieces<Feature> features;
    private final Clock clock;
    private final Kit kit;

    /** Worked out on first use. Zero means not yet. */
    private volatile long hash;

    /** Trusts its caller. {@link FloorBuilder} checks a floor that came from outside. */
    public Floor(
            Grid grid,
            int start,
            int door,
            int key,
            List<Monster> monsters,
            List<Feature> features,
            Clock clock,
            Kit kit) {
        this.grid = grid;
        this.start = start;
        this.door = door;
        this.key = key;
        this.monsters = Pieces.of(monsters);
        this.features = Pieces.of(features);
        this.clock = clock;
        this.kit = kit;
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
        return features.at(tile);
    }

    /** The kind of its first boss, if it has one. */
    public @Nullable Kind boss() {
        return monsters.stream()
                .map(Monster::kind)
                .filter(Kind::boss)
                .findFirst()
                .orElse(null);
    }

    public Clock clock() {
        return clock;
    }

    public Kit kit() {
        return kit;
    }

    public boolean puzzle() {
        return kit.puzzle();
    }

    /** The state of a player who has just arrived. */
    public State arrive(int health) {
        return State.arriving(start, health, monsters);
    }

    /** The floor as a player could picture it: unseen tiles are bare floor, and nothing will spawn. It has no ID. */
    public Floor asRemembered(SeenTiles memory) {
        int knownDoor = memory.knows(door) ? door : TileMap.NOWHERE;
        int knownKey = memory.knows(key) ? key : TileMap.NOWHERE;
        return new Floor(
                grid.asRemembered(memory), start, knownDoor, knownKey, List.of(), List.of(), Clock.STOPPED, Kit.NONE);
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

    /**
     * The monsters that do not start as they would be dealt, asleep or awake: those taken from the middle of a game. Each
     * letter of a body that is not whole and in its first shape is one.
     */
    public Set<Monster> monstersUnderway() {
        Set<Monster> underway = new HashSet<>(monsters);
        for (Monster first : monsters) {
            List<Monster> body = first.kind().dealtAt(grid, first.tile(), tile -> true).stream()
                    .map(part -> first.mood() == Mood.ASLEEP ? part : part.awake())
                    .toList();
            if (underway.containsAll(body) && body.stream().noneMatch(part -> coversSomething(part.tile()))) {
                body.forEach(underway::remove);
            }
        }
        return underway;
    }

    /** Whether a tile is one that a monster may move onto, but is never dealt on. */
    private boolean coversSomething(int tile) {
        return tile == key || tile == door || featureAt(tile) != null || !grid.walkable(tile);
    }
}
