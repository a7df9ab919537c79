package keyward.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The monster table: every kind, its numbers and the class that holds its rule. */
@SuppressWarnings("ImmutableEnumChecker") // A behaviour has no fields.
public enum Kind {
    // letter, health, damage, first depth, last depth, frequency, whether it comes as a reinforcement
    RAT('r', 1, 1, 1, 8, 12, true, new Rat()),
    ARCHER('a', 1, 1, 1, 10, 3, true, new Archer()),
    TOAD('t', 2, 1, 1, 10, 6, false, new Toad()),
    OGRE('o', 3, 2, 2, 10, 4, false, new Ogre()),
    EYE('e', 1, 1, 2, 10, 5, false, new Eye()),
    URCHIN('u', 1, 1, 3, 10, 4, false, new Urchin()),
    SPIDER('s', 1, 1, 3, 10, 7, true, new Spider()),
    BOAR('b', 2, 2, 4, 10, 4, false, new Boar()),
    IMP('i', 1, 1, 4, 10, 5, true, new Imp()),
    LANCER('l', 1, 1, 5, 10, 5, false, new Lancer()),
    HOUND('h', 1, 1, 6, 10, 6, true, new Hound()),
    GARGOYLE('g', 2, 1, 7, 10, 2, false, new Gargoyle()),
    NEST('n', 3, 0, 8, 10, 4, false, new Nest()),
    MIME('m', 2, 1, 9, 10, 5, false, new Mime()),
    WARDEN('w', 8, 2, 10, 10, 0, false, new Warden());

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
    private final boolean reinforces;
    private final Behaviour behaviour;
    private final String id = name().toLowerCase(Locale.ROOT);

    Kind(
            char letter,
            int health,
            int damage,
            int firstDepth,
            int lastDepth,
            int frequency,
            boolean reinforces,
            Behaviour behaviour) {
        this.letter = letter;
        this.health = health;
        this.damage = damage;
        this.firstDepth = firstDepth;
        this.lastDepth = lastDepth;
        this.frequency = frequency;
        this.behaviour = behaviour;
        this.reinforces = reinforces;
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

    /** Whether the clock may send it. */
    public boolean reinforces() {
        return reinforces;
    }

    /** Its rule in one sentence, for players. */
    public String rule() {
        return behaviour.rule();
    }

    public boolean flies() {
        return behaviour.flies();
    }

    Behaviour behaviour() {
        return behaviour;
    }
}
