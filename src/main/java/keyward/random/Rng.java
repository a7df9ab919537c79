package keyward.random;

/** A SplitMix64 stream. Streams are derived where they are needed and thrown away; none is ever saved. */
public final class Rng {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public Rng(long state) {
        this.state = state;
    }

    /** The stream for one purpose at one depth. {@code index} is the attempt or the floor's turn. */
    public static Rng derive(long seed, String purpose, int depth, long index) {
        return new Rng(fold(fold(fold(seed, purpose), depth), index));
    }

    /** Folds a value into a running 64-bit hash. For one hash, different values give different results. */
    public static long fold(long hash, long value) {
        return mix((hash + GAMMA) ^ value);
    }

    /** Folds each UTF-16 unit of a text, then its length, into a running hash. */
    public static long fold(long hash, String text) {
        long folded = hash;
        for (int i = 0; i < text.length(); i++) {
            folded = fold(folded, text.charAt(i));
        }
        return fold(folded, text.length());
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    public long next() {
        state += GAMMA;
        return mix(state);
    }

    /** A uniform draw from 0 to {@code bound - 1}, by multiplying and rejecting the uneven remainder. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive: " + bound);
        }
        while (true) {
            long product = (next() >>> 32) * bound;
            long low = product & 0xffffffffL;
            if (low >= bound || low >= (1L << 32) % bound) {
                return (int) (product >>> 32);
            }
        }
    }

    /** A uniform draw from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    /** True {@code percent} times in a hundred. */
    public boolean chance(int percent) {
        return below(100) < percent;
    }

    /** An index drawn in proportion to its weight. At least one weight must be positive. */
    public int weighted(int[] weights) {
        int total = 0;
        for (int weight : weights) {
            total += weight;
        }
        int ticket = below(total);
        int index = 0;
        while (ticket >= weights[index]) {
            ticket -= weights[index++];
        }
        return index;
    }
}
