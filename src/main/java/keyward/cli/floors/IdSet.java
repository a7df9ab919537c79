package keyward.cli.floors;

/** A set of floor IDs in one open-addressed array: 11 to 22 bytes each, a third of what boxing them would take. */
final class IdSet {
    /** An ID has 60 bits, so this one tells it from an empty slot. */
    private static final long PRESENT = Long.MIN_VALUE;

    private long[] slots = new long[1024];
    private int size;

    /** Whether the ID is new. */
    boolean add(long id) {
        if (!insert(id | PRESENT)) {
            return false;
        }
        if (++size > slots.length / 4 * 3) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (long entry : old) {
                if (entry != 0) {
                    insert(entry);
                }
            }
        }
        return true;
    }

    private boolean insert(long entry) {
        int mask = slots.length - 1;
        // An ID is a hash already, so its low bits are as good a slot as any.
        int slot = (int) entry & mask;
        while (slots[slot] != 0 && slots[slot] != entry) {
            slot = (slot + 1) & mask;
        }
        boolean fresh = slots[slot] == 0;
        slots[slot] = entry;
        return fresh;
    }
}
