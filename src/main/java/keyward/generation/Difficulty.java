package keyward.generation;

import keyward.content.ranks.Ranks;
import keyward.rules.Clock;

/**
 * The numbers that a preset sets.
 *
 * @param health the player's starting health
 * @param monsterPercent scales each depth's own number of monsters
 * @param clockPeriod turns between reinforcements, or 0 for none
 * @param rank how many of the ranks' rules are in force
 */
public record Difficulty(String name, int health, int monsterPercent, int clockPeriod, int rank) {
    public static final int MAX_HEALTH = 99;
    public static final int MAX_MONSTER_PERCENT = 300;
    public static final int MAX_CLOCK_PERIOD = 1000;
    public static final Difficulty STANDARD = new Difficulty("standard", 5, 100, 90);

    /** Refuses a number out of range with an {@link IllegalArgumentException} whose message is for the player. */
    public Difficulty {
        Shape.requireRange("health", health, 1, MAX_HEALTH);
        Shape.requireRange("the monster percentage", monsterPercent, 0, MAX_MONSTER_PERCENT);
        Shape.requireRange("the rank", rank, 0, Ranks.ALL.size());
        if (clockPeriod != 0) {
            Shape.requireRange("the clock's period", clockPeriod, Clock.MIN_PERIOD, MAX_CLOCK_PERIOD);
        }
    }

    /** A preset, at rank 0. */
    public Difficulty(String name, int health, int monsterPercent, int clockPeriod) {
        this(name, health, monsterPercent, clockPeriod, 0);
    }

    public Difficulty atRank(int newRank) {
        return new Difficulty(name, health, monsterPercent, clockPeriod, newRank);
    }

    /** Whether its numbers are the standard game's, whatever its name and rank. */
    public boolean standard() {
        return health == STANDARD.health
                && monsterPercent == STANDARD.monsterPercent
                && clockPeriod == STANDARD.clockPeriod;
    }
}
