package keyward.grid;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The terrain table. A row says how a tile treats feet, eyes and monsters; how it looks is the screen's business.
 * Terrain never changes during play.
 */
public enum Terrain {
    // symbol, walkable, opaque, damage, delay, sentence
    WALL('#', false, true, 0, 0, "Wall: stops feet, sight and shots."),
    FLOOR('.', true, false, 0, 0, "Floor."),
    GRASS('"', true, true, 0, 0, "Tall grass: hides whatever is behind it."),
    WATER('~', true, false, 0, 1, "Water: a monster that wades in loses 1 turn. You do not."),
    SPIKES('^', true, false, 1, 0, "Spikes: 1 damage to whoever steps on them, monsters too."),
    CHASM(':', false, false, 0, 0, "Chasm: only shots and fliers cross. A monster pushed in dies.");

    // A map keeps a byte a tile: these three flags, which the hot loops test, and above them the terrain's number.
    static final int WALKABLE = 1;
    static final int SAFE = 2;
    static final int OPAQUE = 4;
    private static final int FLAG_BITS = 3;

    private static final Terrain[] BY_NUMBER = values();

    private final char symbol;
    private final int damage;
    private final int delay;
    private final String description;

    /** What a map stores for a tile of this terrain. */
    final byte cell;

    @SuppressWarnings("EnumOrdinal") // The number stays in memory: files and IDs use the symbol.
    Terrain(char symbol, boolean walkable, boolean opaque, int damage, int delay, String description) {
        this.symbol = symbol;
        this.damage = damage;
        this.delay = delay;
        this.description = description;
        int flags = (walkable ? WALKABLE : 0) | (walkable && damage == 0 ? SAFE : 0) | (opaque ? OPAQUE : 0);
        cell = (byte) ((ordinal() << FLAG_BITS) | flags);
    }

    /** Its name in files and sentences. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The character that stands for this terrain in a dungeon file. */
    public char symbol() {
        return symbol;
    }

    /** The health lost by whoever steps onto it. */
    public int damage() {
        return damage;
    }

    /** The turns lost by a monster that steps onto it. */
    public int delay() {
        return delay;
    }

    /** Its name and its rule, for players. */
    public String description() {
        return description;
    }

    /** Whether it can be walked on without harm. */
    public boolean safe() {
        return (cell & SAFE) != 0;
    }

    public static @Nullable Terrain ofSymbol(int symbol) {
        for (Terrain terrain : BY_NUMBER) {
            if (terrain.symbol == symbol) {
                return terrain;
            }
        }
        return null;
    }

    static Terrain ofCell(byte cell) {
        return BY_NUMBER[Byte.toUnsignedInt(cell) >> FLAG_BITS];
    }
}
