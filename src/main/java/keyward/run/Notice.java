package keyward.run;

/** Something that happened to the run, rather than on the floor. */
public record Notice(Type type, String text, int amount) {
    public enum Type {
        /** The letter {@code text} went into the rack. */
        LETTER_GAINED,
        /** The letter {@code text} was dropped, or did not fit. */
        LETTER_LOST,
        /** The true word {@code text} was read. */
        LEARNT,
        /** The player is beside a vault with the seal {@code text}. */
        VAULT_FOUND,
        VAULT_OPENED,
        /** The floor was left for the first time, for {@code amount} points. */
        CLEARED,
        /** Par was beaten by {@code amount} turns. */
        PAR_BEATEN,
        /** The player is now on floor {@code amount}. */
        ENTERED,
        /** The boon {@code text} was taken. */
        BOON_TAKEN,
        /** A boon gave back {@code amount} health. */
        HEALED
    }
}
