package keyward.rules;

/** What a monster is doing. */
public enum Mood {
    ASLEEP(0),
    HUNTING(1),
    /** Its attack lands next turn, on the tiles it has marked. */
    AIMING(2),
    /** Does nothing until its timer runs out. */
    RESTING(3),
    /** Does nothing until its timer runs out, and not by choice. */
    STUNNED(4);

    private static final Mood[] BY_CODE = values();

    final int code;

    Mood(int code) {
        this.code = code;
    }

    static Mood ofCode(int code) {
        return BY_CODE[code];
    }
}
