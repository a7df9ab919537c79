package keyward.content;

/** What a boon or a word does for the player beyond the floor's own rules. The run carries it out. */
public sealed interface Reward {
    record Heal(int health) implements Reward {}

    record MaxHealth(int more) implements Reward {}

    record Letters(String letters) implements Reward {}

    /** Gives back every use of the action boons. */
    record RestoreUses() implements Reward {}

    record MapFloor() implements Reward {}

    record ShowKeyAndDoor() implements Reward {}
}
