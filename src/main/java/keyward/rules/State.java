package keyward.rules;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import keyward.random.Rng;
import org.jspecify.annotations.Nullable;

/** Everything about a floor that play changes. Immutable, and small, because the solver keeps thousands. */
public final class State {
    private final int player;
    private final int health;
    private final int turn;
    private final boolean hasKey;
    private final boolean escaped;
    private final int wardens;
    private final int ward;
    private final int omen;
    private final List<Rune> runes;

    /** Sorted, and so in reading order. */
    final long[] packed;

    State(
            int player,
            int health,
            int turn,
            boolean hasKey,
            boolean escaped,
            int wardens,
            int ward,
            int omen,
            long[] packed,
            List<Rune> runes) {
        this.player = player;
        this.health = health;
        this.turn = turn;
        this.hasKey = hasKey;
        this.escaped = escaped;
        this.wardens = wardens;
        this.ward = ward;
        this.omen = omen;
        this.packed = packed;
        this.runes = runes;
    }

    /** Puts a state together from its parts. The order of the monsters and runes makes no difference. */
    public static State of(
            int player,
            int health,
            int turn,
            boolean hasKey,
            boolean escaped,
            int wardens,
            int ward,
            int omen,
            List<Monster> monsters,
            List<Rune> runes) {
        long[] packed = new long[monsters.size()];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = Packed.of(monsters.get(i));
        }
        Arrays.sort(packed);
        return new State(
                player, health, turn, hasKey, escaped, wardens, ward, omen, packed, Piece.inReadingOrder(runes));
    }

    public int player() {
        return player;
    }

    public int health() {
        return health;
    }

    public boolean dead() {
        return health <= 0;
    }

    /** Turns spent on this floor. */
    public int turn() {
        return turn;
    }

    public boolean hasKey() {
        return hasKey;
    }

    /** Whether the player has just gone through the door. */
    public boolean escaped() {
        return escaped;
    }

    /** How many wardens live. The door is barred until none does. */
    public int wardens() {
        return wardens;
    }

    /** How many more turns the player cannot be hurt for. */
    public int ward() {
        return ward;
    }

    /** Where the announced reinforcement will arrive, or {@link Plane#NOWHERE}. */
    public int omen() {
        return omen;
    }

    public List<Rune> runes() {
        return runes;
    }

    /** Every monster, seen or not, in reading order. */
    public List<Monster> monsters() {
        return new AbstractList<>() {
            @Override
            public Monster get(int index) {
                return Packed.unpack(packed[index]);
            }

            @Override
            public int size() {
                return packed.length;
            }
        };
    }

    /** The health of all the monsters together. */
    public int monsterHealth() {
        int total = 0;
        for (long bits : packed) {
            total += Packed.health(bits);
        }
        return total;
    }

    public @Nullable Monster monsterAt(int tile) {
        int found = Arrays.binarySearch(packed, Packed.withTile(0, tile));
        int index = found < 0 ? -found - 1 : found;
        return index < packed.length && Packed.tile(packed[index]) == tile ? Packed.unpack(packed[index]) : null;
    }

    /** This state without the monsters, runes and omen that are out of the player's view. */
    public State asSeen(Grid grid) {
        long[] seen = new long[Math.min(packed.length, 4 * (Sight.RADIUS + 1) * (Sight.RADIUS + 1))];
        int count = 0;
        for (long bits : packed) {
            if (grid.sees(player, Packed.tile(bits))) {
                seen[count++] = bits;
            }
        }
        List<Rune> seenRunes = runes;
        if (!runes.isEmpty()) {
            seenRunes = new ArrayList<>();
            for (Rune rune : runes) {
                if (grid.sees(player, rune.tile())) {
                    seenRunes.add(rune);
                }
            }
        }
        int seenOmen = omen != Plane.NOWHERE && grid.sees(player, omen) ? omen : Plane.NOWHERE;
        return new State(
                player,
                health,
                turn,
                hasKey,
                escaped,
                wardens,
                ward,
                seenOmen,
                Arrays.copyOf(seen, count),
                List.copyOf(seenRunes));
    }

    /** This state with the player back from beyond the door. */
    public State resumed() {
        return new State(player, health, turn, hasKey, false, wardens, ward, omen, packed, runes);
    }

    public State withHealth(int newHealth) {
        return new State(player, newHealth, turn, hasKey, escaped, wardens, ward, omen, packed, runes);
    }

    /** Whether two states are alike in everything but the turn count. */
    public boolean samePosition(State other) {
        return player == other.player
                && health == other.health
                && hasKey == other.hasKey
                && escaped == other.escaped
                && wardens == other.wardens
                && ward == other.ward
                && omen == other.omen
                && Arrays.equals(packed, other.packed)
                && runes.equals(other.runes);
    }

    /** A hash of everything but the turn count, the same on every machine. */
    public long positionHash() {
        long flags = (hasKey ? 1 : 0) | (escaped ? 2 : 0);
        long hash = Rng.fold(
                ((long) player << 32) | omen,
                ((long) health << 40) | ((long) wardens << 16) | ((long) ward << 2) | flags);
        for (long bits : packed) {
            hash = Rng.fold(hash, bits);
        }
        for (int i = 0; i < runes.size(); i++) {
            hash = Rng.fold(
                    hash, ((long) runes.get(i).tile() << 16) | runes.get(i).letter());
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State state && turn == state.turn && samePosition(state);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(positionHash()) + turn;
    }
}
