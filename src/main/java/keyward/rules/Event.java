package keyward.rules;

import keyward.grid.Terrain;
import keyward.grid.Tile;

/** Something that the player saw, felt or heard during a step. What happens out of view makes no event. */
public sealed interface Event {
    /** Something that a monster in view did, or that was done to it, on {@link #tile}. */
    sealed interface OfMonster extends Event {
        Kind kind();

        int tile();
    }

    /** An attack, or harmful ground, that reached the player or a monster. */
    sealed interface Attack extends Event {
        Cause cause();
    }

    /** A monster lost health. */
    sealed interface Wound extends OfMonster, Attack {

        int damage();
    }

    record PlayerHurt(@Tile int tile, Cause cause, int damage) implements Attack {}

    /** A lasting effect kept harm off the player. */
    record PlayerShielded(Cause cause) implements Attack {}

    record PlayerHealed(int health) implements Event {}

    /** A wound that the monster survived. */
    record Hurt(Kind kind, @Tile int tile, Cause cause, int damage) implements Wound {}

    /** A wound that killed. A monster that was {@code summoned} is worth nothing. */
    record Slain(Kind kind, @Tile int tile, Cause cause, int damage, boolean summoned) implements Wound {
        /** Whether the ground that slew it took its letter too. */
        public boolean burnt() {
            return cause instanceof Cause.ByGround ground && ground.terrain().has(Terrain.Trait.BURNS);
        }
    }

    /** A hit that did nothing, because the monster is immune or guarded. */
    record Unharmed(Kind kind, @Tile int tile, Cause cause) implements OfMonster, Attack {}

    /** A boss lost a letter and lives on. */
    record Broke(Kind kind, @Tile int tile, char letter, Cause cause) implements OfMonster {}

    /** It went over an edge. If it was alive, it is also slain. */
    record Fell(Kind kind, @Tile int tile) implements OfMonster {}

    record Stunned(Kind kind, @Tile int tile, int turns) implements OfMonster {}

    record Woke(Kind kind, @Tile int tile) implements OfMonster {}

    /** It marked the tiles of its next attack. */
    record Aimed(Kind kind, @Tile int tile, @Tile int target) implements OfMonster {}

    /** It let its aimed attack go. */
    record Released(Kind kind, @Tile int tile, @Tile int target) implements OfMonster {}

    /** It did something particular to its kind, which {@link Kind#tell} puts in words. */
    record Did(Kind kind, @Tile int tile, String deed) implements OfMonster {}

    /** It snatched a vowel from the player's rack, if there was one. */
    record Stole(Kind kind, @Tile int tile) implements OfMonster {}

    /** Another monster brought it into being. */
    record Hatched(Kind kind, @Tile int tile) implements OfMonster {}

    /** It came as a reinforcement. */
    record Arrived(Kind kind, @Tile int tile) implements OfMonster {}

    record ArrivedUnseen() implements Event {}

    /** Reinforcements will arrive in so many turns. */
    record Omen(int turns) implements Event {}

    record RuneAppeared(@Tile int tile, char letter) implements Event {}

    record RuneTaken(char letter) implements Event {}

    /** The player took the key, which woke the floor. */
    record KeyTaken() implements Event {}

    /** The player is on the door without the key. */
    record DoorLocked() implements Event {}

    /** The player is on the door with the key, but a boss lives. */
    record DoorBarred() implements Event {}

    /** The floor's last boss has died. */
    record DoorUnbarred() implements Event {}

    /** The player went through the door. */
    record Escaped() implements Event {}
}
