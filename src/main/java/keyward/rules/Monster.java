package keyward.rules;

/**
 * One monster, unpacked for reading.
 *
 * @param timer turns left of resting or being stunned
 * @param aim the tile it is aiming at, or {@link Plane#NOWHERE}
 * @param count what its own rule keeps count of, such as a nest's brood
 * @param summoned it was not dealt but came later, so it leaves no letter and scores nothing
 */
public record Monster(Kind kind, int tile, int health, Mood mood, int timer, int aim, int count, boolean summoned)
        implements Piece {
    /** The largest health, timer or count. */
    public static final int MAX_NUMBER = 15;

    /** A monster as it is dealt: whole and asleep. */
    public static Monster dealt(Kind kind, int tile) {
        return new Monster(kind, tile, kind.health(), Mood.ASLEEP, 0, Plane.NOWHERE, 0, false);
    }

    static Monster summoned(Kind kind, int tile) {
        return new Monster(kind, tile, kind.health(), Mood.HUNTING, 0, Plane.NOWHERE, 0, true);
    }

    /** Whether nothing can hurt or move it just now. */
    public boolean immune() {
        return kind.behaviour().immune(mood);
    }

    /** The tiles that its attack may hit next turn. Empty unless it is aiming. */
    public int[] marks(Grid grid) {
        return mood == Mood.AIMING ? kind.behaviour().marks(grid, this) : new int[0];
    }
}
