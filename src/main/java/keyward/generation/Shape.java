package keyward.generation;

import java.math.BigDecimal;
import java.util.Locale;
import keyward.grid.TileMap;
import keyward.rules.Floor;
import org.jspecify.annotations.Nullable;

/**
 * What the player asked a dungeon to be like. A null part is left to each depth. Every constructor here refuses what
 * cannot be made with an {@link IllegalArgumentException} whose message is for the player.
 *
 * @param unproved take the first deal as it falls
 */
public record Shape(
        @Nullable Size size,
        @Nullable Integer monsters,
        int floors,
        @Nullable Layout layout,
        @Nullable Density density,
        boolean unproved) {
    public static final int MAX_FLOORS = 100;
    public static final Shape STANDARD = new Shape(null, null, Depth.COUNT, null, null, false);

    public record Size(int width, int height) {
        public Size {
            if (width < 2 || height < 2 || width > TileMap.MAX_SIDE || height > TileMap.MAX_SIDE) {
                throw new IllegalArgumentException(
                        "a floor's size must be from 2x2 to 1000x1000, not " + width + "x" + height);
            }
        }

        /** Reads {@code N} or {@code WxH}. */
        public static Size parse(String text) {
            String[] sides = text.toLowerCase(Locale.ROOT).split("[x×]", -1);
            try {
                if (sides.length <= 2) {
                    return new Size(
                            Integer.parseInt(sides[0].strip()), Integer.parseInt(sides[sides.length - 1].strip()));
                }
            } catch (NumberFormatException e) {
                // Falls through to the message below.
            }
            throw new IllegalArgumentException("a size is N or WxH, from 2x2 to 1000x1000, as in 21x15");
        }

        public int tiles() {
            return width * height;
        }

        @Override
        public String toString() {
            return width + "x" + height;
        }
    }

    /** The least and greatest share of tiles that are wall. */
    public record Density(double min, double max) {
        private static final double LIMIT = 0.9;
        private static final double SLACK = 1e-9;

        public Density {
            if (!(min >= 0 && min <= max && max <= LIMIT)) {
                throw new IllegalArgumentException("a density runs from low to high between 0 and 0.9, as in 0.2-0.35");
            }
        }

        /** Reads {@code MIN-MAX}, or one share for both. */
        public static Density parse(String text) {
            String[] ends = text.split("-", 2);
            try {
                return new Density(Double.parseDouble(ends[0]), Double.parseDouble(ends[ends.length - 1]));
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("a density is MIN-MAX, as in 0.2-0.35", e);
            }
        }

        int fewestWalls(int tiles) {
            return (int) Math.ceil(min * tiles - SLACK);
        }

        /** When no whole number of walls falls in the range, the next one above it. */
        int mostWalls(int tiles) {
            return Math.max(fewestWalls(tiles), (int) Math.floor(max * tiles + SLACK));
        }

        @Override
        public String toString() {
            return BigDecimal.valueOf(min).toPlainString() + "-"
                    + BigDecimal.valueOf(max).toPlainString();
        }
    }

    public Shape {
        requireRange("the number of floors", floors, 1, MAX_FLOORS);
        if (monsters != null) {
            requireRange("the number of monsters", monsters, 0, Floor.MAX_MONSTERS);
        }
    }

    static void requireRange(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not " + value);
        }
    }

    public boolean standard() {
        return size == null
                && monsters == null
                && floors == Depth.COUNT
                && layout == null
                && density == null
                && !unproved;
    }

    /** The size of the floor at a depth. */
    public Size sizeAt(int depth) {
        return size != null ? size : Depth.at(depth).size();
    }

    /** How many monsters fit beside the player, door and key at a depth. */
    int capacity(int depth) {
        int tiles = sizeAt(depth).tiles();
        return tiles - Deal.PIECES - (density == null ? 0 : density.fewestWalls(tiles));
    }

    /** Refuses a shape whose pieces do not fit at a depth. Floors never shrink, so depth 1 speaks for a whole run. */
    public void requireRoom(int depth) {
        int capacity = capacity(depth);
        String floor = "a " + sizeAt(depth) + " floor" + (density == null ? "" : " of density " + density);
        if (capacity < 0) {
            throw new IllegalArgumentException(floor + " has no room for the player, the door and the key");
        }
        if (monsters != null && monsters > capacity) {
            throw new IllegalArgumentException(
                    monsters + " monsters do not fit on " + floor + ": the most that fit is " + capacity);
        }
    }
}
