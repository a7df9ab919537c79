package keyward.spell;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * One monster on a thread.
 *
 * @param place which letter of the word it lends, counting from 1
 */
public record Link(int place, int x, int y) {
    private static final Pattern TEXT = Pattern.compile("(\\d{1,2})@(\\d{1,4}),(\\d{1,4})");

    /** As in {@code 2@7,4}. */
    public String text() {
        return place + "@" + x + "," + y;
    }

    public static @Nullable Link parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? new Link(
                        Integer.parseInt(parts.group(1)),
                        Integer.parseInt(parts.group(2)),
                        Integer.parseInt(parts.group(3)))
                : null;
    }

    /** Its tile, or {@code NOWHERE} if it is off the map. */
    public int tile(TileMap map) {
        return map.contains(x, y) ? map.tile(x, y) : TileMap.NOWHERE;
    }
}
