package keyward.run;

/** Why a command was not played. */
public enum Refusal implements Outcome {
    OVER,
    MUST_CHOOSE,
    NOT_OFFERED,
    NO_NEED_TO_SWAP,
    /** A wall, a chasm or a monster that cannot be hurt. */
    BLOCKED,
    NO_SUCH_BOON,
    NO_USES_LEFT,
    NO_TARGET,
    TOO_SHORT,
    TOO_LONG,
    NOT_IN_RACK,
    NOT_A_WORD,
    ALREADY_CAST,
    UNHURT,
    NOT_ON_ARRIVAL_TILE,
    NO_FLOOR_ABOVE,
    DOOR_SHUT,
    NOT_PRACTICE,
    NOT_A_PUZZLE,
    NOTHING_TO_UNDO
}
