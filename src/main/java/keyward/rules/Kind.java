package keyward.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The monster table: every kind, its numbers and the class that holds its rule. The last column is the sentence that
 * players read; the rules never do.
 */
@SuppressWarnings("ImmutableEnumChecker") // A behaviour has no fields.
public enum Kind {
    // letter, health, damage, first depth, last depth, frequency
    RAT('r', 1, 1, 1, 10, 10, new Rat(), "Steps toward you, or bites if it is next to you."),
    ARCHER('a', 1, 1, 1, 10, 5, new Archer(), "Aims down a row or column of 5 tiles and shoots next turn."),
    OGRE(
            'o',
            3,
            2,
            1,
            10,
            4,
            new Ogre(),
            "Steps every other turn; beside you it winds up, then smashes all 8 tiles around."),
    TOAD('t', 2, 1, 2, 10, 6, new Toad(), "From within 3 tiles it marks yours, then jumps there over anything."),
    EYE('e', 1, 1, 2, 10, 6, new Eye(), "Never moves; marks the tile it sees you on and burns it next turn."),
    URCHIN(
            'u',
            1,
            1,
            3,
            10,
            4,
            new Urchin(),
            "Chases and stings; once slain it bursts next turn on all 8 tiles around."),
    SPIDER('s', 1, 1, 3, 10, 7, new Spider(), "Scuttles diagonally where it can, and bites only on the diagonal."),
    BOAR('b', 2, 2, 4, 10, 4, new Boar(), "Marks a line, then charges 6 tiles; walls stun it and chasms swallow it."),
    IMP('i', 1, 1, 4, 10, 5, new Imp(), "Flies over chasms, spikes and water to bite; its shriek wakes all within 8."),
    HOUND('h', 1, 1, 5, 10, 6, new Hound(), "Takes two steps a turn, or one step and a bite."),
    NEST('n', 3, 0, 5, 10, 3, new Nest(), "Never moves; hatches a rat every 5 turns, 4 in all."),
    LANCER(
            'l',
            1,
            1,
            6,
            10,
            6,
            new Lancer(),
            "Spears you from exactly 2 tiles along a line; helpless right beside you."),
    GARGOYLE(
            'g', 2, 1, 7, 10, 3, new Gargoyle(), "Is unbreakable stone until you take the key, then chases and claws."),
    MIME('m', 2, 1, 8, 10, 5, new Mime(), "Steps or strikes only on turns when you change tile."),
    WARDEN('w', 8, 2, 10, 10, 0, new Warden(), "Bars the door while it lives; blasts a + and then an X, then rests.");

    private static final Kind[] BY_CODE = new Kind[26];

    static {
        for (Kind kind : values()) {
            BY_CODE[kind.letter - 'a'] = kind;
        }
    }

    private final char letter;
    private final int health;
    private final int damage;
    private final int firstDepth;
    private final int lastDepth;
    private final int frequency;
    private final Behaviour behaviour;
    private final String rule;
    private final String id = name().toLowerCase(Locale.ROOT);

    Kind(
            char letter,
            int health,
            int damage,
            int firstDepth,
            int lastDepth,
            int frequency,
            Behaviour behaviour,
            String rule) {
        this.letter = letter;
        this.health = health;
        this.damage = damage;
        this.firstDepth = firstDepth;
        this.lastDepth = lastDepth;
        this.frequency = frequency;
        this.behaviour = behaviour;
        this.rule = rule;
    }

    /** The kind with this name or letter, in lower case. */
    public static @Nullable Kind named(String name) {
        for (Kind kind : BY_CODE) {
            if (kind != null && (kind.id.equals(name) || (name.length() == 1 && name.charAt(0) == kind.letter))) {
                return kind;
            }
        }
        return null;
    }

    static Kind ofCode(int code) {
        return BY_CODE[code];
    }

    /** Its name in files and on screen. */
    public String id() {
        return id;
    }

    /** In lower case. */
    public char letter() {
        return letter;
    }

    public int health() {
        return health;
    }

    public int damage() {
        return damage;
    }

    public int firstDepth() {
        return firstDepth;
    }

    public int lastDepth() {
        return lastDepth;
    }

    /** Its weight in the draw among the kinds of a depth. */
    public int frequency() {
        return frequency;
    }

    public String rule() {
        return rule;
    }

    public boolean flies() {
        return behaviour.flies();
    }

    Behaviour behaviour() {
        return behaviour;
    }
}
