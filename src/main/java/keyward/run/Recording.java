package keyward.run;

/** The turns of a run as they were stored. Reading them needs no rules, so it works whatever has changed since. */
public interface Recording {
    Mode mode();

    /** The game before the first turn. */
    Game start();

    /** How many turns there are so far. A live recording grows. */
    int length();

    /** The turn at an index from 0. Reading them in order is cheapest. */
    Turn turn(int index);

    /** The game after the first {@code turns} turns. */
    default Game after(int turns) {
        return turns == 0 ? start() : turn(turns - 1).after();
    }
}
