package keyward.content;

/** What a boon or a word does for the player beyond the floor's own rules. The run carries it out. */
public sealed interface Reward {
    record Heal(int health) implements Reward {}

    record MaxHealth(int more) implements Reward {}

    record Letters(String letters) implements Reward {}

    /** Gives back every use of the action boons. */
    record RestoreUses() implements Reward {}

    /** Gives back the use that was spent last. */
    record RestoreUse() implements Reward {}

    /** Draws letters from the bag, but never more than fit. */
    record Draw(int letters) implements Reward {}

    /** Changes the rack's letters for as many from the bag. */
    record Redraw() implements Reward {}

    /** Makes each true word free once more. */
    record RenewTrueWords() implements Reward {}

    record MapFloor() implements Reward {}

    record ShowKeyAndDoor() implements Reward {}
}
