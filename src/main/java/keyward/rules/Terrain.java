package keyward.rules;

import org.jspecify.annotations.Nullable;

/** What a tile is made of. Terrain never changes during play. */
public enum Terrain {
    WALL('#', Terrain.OPAQUE),
    FLOOR('.', Terrain.WALKABLE | Terrain.SAFE),
    /** Blocks sight, but not feet. */
    GRASS('"', Terrain.WALKABLE | Terrain.SAFE | Terrain.OPAQUE),
    /** A monster that wades in loses its next turn. */
    WATER('~', Terrain.WALKABLE | Terrain.SAFE | Terrain.WET),
    /** Hurts whoever steps on it. Monsters do not look where they tread. */
    SPIKES('^', Terrain.WALKABLE),
    /** Sight, missiles and fliers cross it. A monster that is pushed in, or charges in, is gone. */
    CHASM(':', 0);

    public static final int SPIKE_DAMAGE = 1;

    static final int WALKABLE = 1;
    static final int SAFE = 2;
    static final int OPAQUE = 4;
    private static final int WET = 8;
    private static final Terrain[] BY_TRAITS = new Terrain[16];

    static {
        for (Terrain terrain : values()) {
            BY_TRAITS[terrain.traits] = terrain;
        }
    }

    private final char symbol;

    /** No two terrains have the same traits, so a grid stores only these. */
    final byte traits;

    Terrain(char symbol, int traits) {
        this.symbol = symbol;
        this.traits = (byte) traits;
    }

    /** The character that stands for this terrain in a dungeon file. */
    public char symbol() {
        return symbol;
    }

    public static @Nullable Terrain ofSymbol(int symbol) {
        for (Terrain terrain : BY_TRAITS) {
            if (terrain != null && terrain.symbol == symbol) {
                return terrain;
            }
        }
        return null;
    }

    static Terrain ofTraits(byte traits) {
        return BY_TRAITS[traits];
    }
}
