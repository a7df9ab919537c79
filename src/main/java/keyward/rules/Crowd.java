package keyward.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The monsters during one step. Each keeps its slot until the step ends. */
final class Crowd {
    static final int NOBODY = -1;

    /** Above this many monsters, an index is quicker than looking through them all. */
    private static final int FEW = 48;

    /** An empty slot: its tile is {@link Plane#NOWHERE}. */
    private static final long GONE = Packed.SPENT;

    private long[] slots;
    private @Nullable Map<Integer, Integer> index;

    Crowd(long[] packed) {
        slots = packed.clone();
    }

    int size() {
        return slots.length;
    }

    long get(int slot) {
        return slots[slot];
    }

    boolean gone(int slot) {
        return Packed.tile(slots[slot]) == Plane.NOWHERE;
    }

    void set(int slot, long bits) {
        if (index != null && Packed.tile(slots[slot]) != Packed.tile(bits)) {
            index.remove(Packed.tile(slots[slot]));
            index.put(Packed.tile(bits), slot);
        }
        slots[slot] = bits;
    }

    void remove(int slot) {
        set(slot, GONE);
    }

    /** Adds a monster that will not act until the next turn. */
    void add(Monster monster) {
        slots = Arrays.copyOf(slots, slots.length + 1);
        set(slots.length - 1, Packed.of(monster) | Packed.SPENT);
    }

    /** The slot of the monster on a tile, or {@link #NOBODY}. */
    int at(int tile) {
        if (tile == Plane.NOWHERE) {
            return NOBODY;
        }
        if (slots.length > FEW) {
            return index().getOrDefault(tile, NOBODY);
        }
        for (int slot = 0; slot < slots.length; slot++) {
            if (Packed.tile(slots[slot]) == tile) {
                return slot;
            }
        }
        return NOBODY;
    }

    private Map<Integer, Integer> index() {
        if (index == null) {
            index = new HashMap<>(2 * slots.length);
            for (int slot = 0; slot < slots.length; slot++) {
                index.put(Packed.tile(slots[slot]), slot);
            }
        }
        return index;
    }

    /** The survivors in reading order. The crowd must not be used again. */
    long[] settle() {
        int count = 0;
        for (long bits : slots) {
            if (Packed.tile(bits) != Plane.NOWHERE) {
                slots[count++] = bits & ~Packed.SPENT;
            }
        }
        long[] packed = count == slots.length ? slots : Arrays.copyOf(slots, count);
        Arrays.sort(packed);
        return packed;
    }
}
