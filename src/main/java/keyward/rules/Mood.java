package keyward.rules;

/** What a monster is doing. */
public enum Mood {
    ASLEEP,
    HUNTING,
    /** Its attack lands next turn, on the tiles it has marked. */
    AIMING,
    /** Does nothing until its timer runs out, as part of its own rule. */
    RESTING,
    /** Does nothing until its timer runs out, because something was done to it. */
    STUNNED
}
