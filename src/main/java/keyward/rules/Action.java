package keyward.rules;

/** What the player does with a turn. The rules do not ask whether the player has earned it; the run does. */
public sealed interface Action permits Move, Action.Aimed, Action.Feat, Action.Smite, Action.Heal {
    /** A feat that needs a direction. */
    record Aimed(Skill skill, Move direction) implements Action {}

    /** Hurts each monster in view whose letter is in {@code letters}. */
    record Smite(String letters, int power) implements Action {}

    record Heal(int amount) implements Action {}

    enum Skill {
        /** Pushes the monster next to the player away and stuns it. */
        SHOVE,
        /** Jumps over one tile that is not wall. */
        LEAP,
        /** Hurts the first monster in a line. */
        THROW,
        /** Drags the first monster in a line up to the player and stuns it. */
        HOOK
    }

    enum Feat implements Action {
        /** Goes through the door while standing on it. */
        LEAVE,
        /** Hurts the monsters on the eight tiles around the player. */
        WHIRL,
        /** Takes no harm this turn, and stuns each attacker. */
        BRACE,
        /** Takes no harm for several turns. */
        WARD,
        /** Trades places with the farthest monster in view that can be moved. */
        SWAP,
        /** Stuns each monster in view. */
        STUN,
        /** Sends each monster out of view to sleep. */
        HUSH,
        /** Blows each monster in view away from the player. */
        GUST,
        /** Hurts each monster in view that is close. */
        BURN,
        /** Returns to the arrival tile. */
        HOME
    }
}
