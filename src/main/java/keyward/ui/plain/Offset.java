package keyward.ui.plain;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyward.grid.TileMap;
import keyward.solver.View;
import org.jspecify.annotations.Nullable;

/** A place as plain mode names it: so many tiles east and south of the player. */
record Offset(int east, int south) {
    private static final Pattern PART = Pattern.compile("\\G[\\s,]*([0-9]{1,4})?\\s*(north|east|south|west|[nesw])-?");

    /** Reads {@code 2 north 3 east}, {@code 2n 3e} or {@code northeast}. Null if the text is anything else. */
    static @Nullable Offset parse(String text) {
        Matcher part = PART.matcher(text);
        int east = 0;
        int south = 0;
        int end = 0;
        for (int parts = 0; parts < 2 && part.find(); parts++) {
            int tiles = part.group(1) == null ? 1 : Integer.parseInt(part.group(1));
            switch (part.group(2).charAt(0)) {
                case 'n' -> south -= tiles;
                case 'e' -> east += tiles;
                case 's' -> south += tiles;
                default -> east -= tiles;
            }
            end = part.end();
        }
        return text.equals("here") || (end > 0 && end == text.length()) ? new Offset(east, south) : null;
    }

    /** The tile, or {@code NOWHERE} if it is off the floor. */
    int tile(View view) {
        TileMap plane = view.plane();
        int x = plane.x(view.player()) + east;
        int y = plane.y(view.player()) + south;
        return plane.contains(x, y) ? plane.tile(x, y) : TileMap.NOWHERE;
    }
}
