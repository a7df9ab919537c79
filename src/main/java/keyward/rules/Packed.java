package keyward.rules;

/** A monster in one {@code long}. The tile is the highest field, so sorting puts monsters in reading order. */
final class Packed {
    private static final int HEALTH = 0;
    private static final int TIMER = 4;
    private static final int COUNT = 8;
    private static final int MOOD = 12;
    private static final int KIND = 15;
    private static final int AIM = 22;
    private static final int TILE = 42;
    private static final long SUMMONED = 1L << 20;
    private static final int TILE_MASK = (1 << 20) - 1;

    /** Set only during a step, on a monster that has had its turn. */
    static final long SPENT = 1L << 21;

    private Packed() {}

    static long of(Monster monster) {
        return ((long) monster.tile() << TILE)
                | ((long) monster.aim() << AIM)
                | (monster.summoned() ? SUMMONED : 0)
                | ((long) (monster.kind().letter() - 'a') << KIND)
                | ((long) monster.mood().code << MOOD)
                | ((long) monster.count() << COUNT)
                | ((long) monster.timer() << TIMER)
                | monster.health();
    }

    static Monster unpack(long bits) {
        return new Monster(
                kind(bits), tile(bits), health(bits), mood(bits), timer(bits), aim(bits), count(bits), summoned(bits));
    }

    static int tile(long bits) {
        return (int) (bits >>> TILE);
    }

    static Kind kind(long bits) {
        return Kind.ofCode((int) (bits >>> KIND) & 31);
    }

    static int health(long bits) {
        return (int) bits & Monster.MAX_NUMBER;
    }

    static Mood mood(long bits) {
        return Mood.ofCode((int) (bits >>> MOOD) & 7);
    }

    static int timer(long bits) {
        return (int) (bits >>> TIMER) & Monster.MAX_NUMBER;
    }

    static int count(long bits) {
        return (int) (bits >>> COUNT) & Monster.MAX_NUMBER;
    }

    static int aim(long bits) {
        return (int) (bits >>> AIM) & TILE_MASK;
    }

    static boolean summoned(long bits) {
        return (bits & SUMMONED) != 0;
    }

    static long withTile(long bits, int tile) {
        return with(bits, TILE, TILE_MASK, tile);
    }

    static long withHealth(long bits, int health) {
        return with(bits, HEALTH, Monster.MAX_NUMBER, health);
    }

    static long withCount(long bits, int count) {
        return with(bits, COUNT, Monster.MAX_NUMBER, count);
    }

    static long withMood(long bits, Mood mood, int timer, int aim) {
        return with(with(with(bits, MOOD, 7, mood.code), TIMER, Monster.MAX_NUMBER, timer), AIM, TILE_MASK, aim);
    }

    private static long with(long bits, int at, long mask, long value) {
        return (bits & ~(mask << at)) | (value << at);
    }
}
