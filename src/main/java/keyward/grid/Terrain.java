package keyward.grid;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The terrain table. A row says how a tile treats feet, eyes and monsters; how it looks is the screen's business.
 * Terrain never changes during play.
 */
public enum Terrain {
    // symbol, walkable, opaque, sentence
    WALL('#', false, true, "Wall: stops feet, sight and shots."),
    FLOOR('.', true, false, "Floor."),
    GRASS('"', true, true, "Tall grass: hides whatever is behind it."),
    WATER('~', true, false, "Water: a monster that wades in loses 1 turn. You do not.", Trait.SLOWS),
    SPIKES('^', true, false, "Spikes: 1 damage to whoever steps on them, monsters too.", Trait.HURTS),
    CHASM(':', false, false, "Chasm: only shots and fliers cross. A monster pushed in dies."),
    ICE('_', true, false, "Ice: a monster that steps on it slides to the far side. You do not.", Trait.SLIDES),
    EMBERS('%', true, false, "Embers: 1 damage to monsters only. One that they slay leaves no letter.", Trait.BURNS),
    INK('=', true, false, "Ink: a thread crosses it without using up a letter.", Trait.CARRIES_THREADS),
    SALT(',', true, false, "Salt: no thread crosses it, starts on it or strikes a monster on it.", Trait.CUTS_THREADS);

    /** What a terrain does besides stopping feet or sight. */
    public enum Trait {
        /** Hurts whoever steps onto it. */
        HURTS,
        /** Hurts a monster that steps onto it, and destroys the letter of one that it slays. */
        BURNS,
        /** Costs a monster that steps onto it a turn. */
        SLOWS,
        /** Carries a monster that walks onto it straight on. */
        SLIDES,
        /** Adds nothing to the length of a thread that crosses it. */
        CARRIES_THREADS,
        /** Is closed to threads. */
        CUTS_THREADS
    }

    // A map keeps a byte a tile: these three flags, which the hot loops test, and above them the terrain's number.
    static final int WALKABLE = 1;
    static final int SAFE = 2;
    static final int OPAQUE = 4;
    private static final int FLAG_BITS = 3;

    private static final Terrain[] BY_NUMBER = values();

    private final char symbol;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed.
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    private final String description;

    /** What a map stores for a tile of this terrain. */
    final byte cell;

    @SuppressWarnings("EnumOrdinal") // The number stays in memory: files and IDs use the symbol.
    Terrain(char symbol, boolean walkable, boolean opaque, String description, Trait... traits) {
        this.symbol = symbol;
        this.traits.addAll(List.of(traits));
        this.description = description;
        int flags = (walkable ? WALKABLE : 0) | (walkable && !has(Trait.HURTS) ? SAFE : 0) | (opaque ? OPAQUE : 0);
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

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** The health that the player loses by stepping onto it. */
    public int damage() {
        return has(Trait.HURTS) ? 1 : 0;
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
