package keyward.rules;

import org.jspecify.annotations.Nullable;

/**
 * Something the player saw or heard during a step. What happens out of view makes no event.
 *
 * @param actor the monster that did it; null for the player or the ground
 * @param target the monster it was done to; null for the player or nobody
 * @param from the tile it came from
 * @param to the tile it happened on, or {@link Plane#NOWHERE} for something only heard
 */
public record Event(
        Type type, @Nullable Kind actor, @Nullable Kind target, int from, int to, int amount) {
    /** Whether this is the player losing health. */
    public boolean harmsPlayer() {
        return target == null && (type == Type.HIT || type == Type.SPIKED);
    }

    public enum Type {
        /** The actor (or the player) hurt the target (or the player) by {@code amount}. */
        HIT,
        /** Spikes hurt the target (or the player) by {@code amount}. */
        SPIKED,
        /** The target was immune, or the player was shielded from the actor. */
        BLOCKED,
        /** The target died. {@code amount} is 1 if it leaves its letter. */
        SLAIN,
        /** The target went into a chasm. It is slain too. */
        FELL,
        /** The actor noticed the player. */
        WOKE,
        /** The actor woke its neighbours. */
        SHRIEKED,
        /** The actor marked its tiles. */
        AIMED,
        /** The actor let its attack go, toward {@code to}. */
        RELEASED,
        /** The target is stunned for {@code amount} turns. */
        STUNNED,
        /** The actor hatched the target. */
        HATCHED,
        /** The player regained {@code amount} health. */
        HEALED,
        /** The player picked up the rune whose letter is {@code amount}. */
        RUNE_TAKEN,
        /** A rune whose letter is {@code amount} came into being in view. */
        RUNE_APPEARED,
        /** The player took the key, which woke the floor. */
        KEY_TAKEN,
        /** The player is on the door without the key. */
        LOCKED,
        /** The player is on the door, but a warden lives. */
        BARRED,
        /** The last warden has died. */
        UNBARRED,
        /** A reinforcement will arrive in {@code amount} turns. */
        OMEN,
        /** A reinforcement arrived: the target, if in view. */
        ARRIVED,
        /** The player went through the door. */
        ESCAPED
    }
}
