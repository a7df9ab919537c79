package keyward.rules;

/**
 * One kind's rule. Each turn has two phases: first every attack, then every move. A monster does one or the other, and
 * attacks only if the player could see it when choosing the move. The defaults are those of a plain chaser.
 */
interface Behaviour {
    /** The rule as players read it, in one sentence of at most 72 characters. */
    String rule();

    /** Attacks at once if it can, and says whether it did. */
    default boolean strike(Actor self) {
        return self.spanToPlayer() == 1 && self.hitPlayer();
    }

    /** Moves or takes aim, on a turn when it has not attacked. */
    default void advance(Actor self) {
        self.chase();
    }

    /** The tiles that it threatens while aiming. */
    default int[] marks(Grid grid, Monster self) {
        return new int[] {self.aim()};
    }

    /** Lets the aimed attack go. */
    default void release(Actor self) {
        self.blast();
    }

    /** Called when it sees the player close by while asleep. */
    default void notice(Actor self) {
        self.wake();
    }

    /** Called when its health runs out. */
    default void fall(Actor self) {
        self.remove();
    }

    /** The health that a hit of this strength costs it. */
    default int wound(int damage) {
        return damage;
    }

    default boolean immune(Mood mood) {
        return false;
    }

    default boolean flies() {
        return false;
    }

    /** Whether it cannot be pushed, pulled or swapped. */
    default boolean rooted() {
        return false;
    }
}
