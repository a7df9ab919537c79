package keyward.storage.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import keyward.content.monsters.Monsters;
import keyward.grid.Grid;
import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** Reads a floor's terrain, and the pieces that are drawn on it, from {@code map}, {@code width} and {@code height}. */
final class MapReader {
    static final char PLAYER = '@';
    static final char KEY = '!';
    static final char DOOR = '+';

    record Drawn(char symbol, int x, int y) {}

    private final Node node;
    private final List<Drawn> pieces = new ArrayList<>();
    private final Grid grid;

    MapReader(Node floor) throws BadFileException {
        node = floor;
        grid = terrain().finish();
    }

    Grid grid() {
        return grid;
    }

    /** In reading order. Each stands on bare floor. */
    List<Drawn> pieces() {
        return pieces;
    }

    /** The kind that a character stands for, or null. A boss may be a capital, as it is on screen. */
    static @Nullable Kind kind(char symbol) {
        Kind kind = symbol > 'z' ? null : Monsters.named(String.valueOf(Character.toLowerCase(symbol)));
        return kind != null && (kind.boss() || Character.isLowerCase(symbol)) ? kind : null;
    }

    /** The position of the one player, key or door, which is either drawn or a field. */
    Drawn only(char symbol, String field) throws BadFileException {
        List<Drawn> drawn =
                pieces.stream().filter(piece -> piece.symbol == symbol).toList();
        if (drawn.isEmpty()) {
            if (node.find(field) == null && !pieces.isEmpty()) {
                throw node.get("map")
                        .bad("there is no " + field + "; draw one as " + symbol + ", or add a \"" + field + "\" field");
            }
            Node point = node.get(field).only("x", "y");
            return new Drawn(symbol, point.get("x").whole(), point.get("y").whole());
        }
        Drawn first = drawn.get(0);
        String where = symbol + " at " + first.x + "," + first.y;
        if (drawn.size() > 1) {
            throw node.get("map")
                    .bad("there is more than one " + field + ": " + where + " and at " + drawn.get(1).x + ","
                            + drawn.get(1).y);
        }
        Node point = node.find(field);
        if (point != null
                && (point.only("x", "y").get("x").whole() != first.x
                        || point.get("y").whole() != first.y)) {
            throw point.is("disagrees with the map, which has " + where);
        }
        return first;
    }

    private Terrain cell(Node map, char symbol, int x, int y) throws BadFileException {
        Terrain terrain = Terrain.ofSymbol(symbol);
        if (terrain != null) {
            return terrain;
        }
        if (symbol != PLAYER && symbol != KEY && symbol != DOOR && kind(symbol) == null) {
            throw map.bad(
                    Printable.quoted(String.valueOf(symbol)) + " at " + x + "," + y + " is not terrain or a piece; use "
                            + legend() + ", @ player, ! key, + door or a monster's letter in lower case");
        }
        pieces.add(new Drawn(symbol, x, y));
        if (pieces.size() > Floor.MAX_MONSTERS + 3) {
            throw map.is("has more than the limit of " + Floor.MAX_MONSTERS + " monsters");
        }
        return Terrain.FLOOR;
    }

    private GridBuilder terrain() throws BadFileException {
        Node map = node.find("map");
        if (map == null) {
            return new GridBuilder(side(node.get("width")), side(node.get("height")), Terrain.FLOOR);
        }
        List<Node> rows = map.items(Integer.MAX_VALUE);
        int width = usualLength(rows);
        if (width == 0 || width > TileMap.MAX_SIDE || rows.size() > TileMap.MAX_SIDE) {
            throw map.is(width == 0 ? "is empty" : "is past the size limit of 1000x1000");
        }
        GridBuilder sketch = new GridBuilder(width, rows.size(), Terrain.FLOOR);
        for (int y = 1; y <= rows.size(); y++) {
            String row = rows.get(y - 1).text();
            if (row.length() != width) {
                throw map.bad("row " + y + " is " + (row.length() < width ? "shorter" : "longer") + " than the others ("
                        + row.length() + " tiles, not " + width + ")");
            }
            for (int x = 1; x <= width; x++) {
                sketch.set(sketch.tile(x, y), cell(map, row.charAt(x - 1), x, y));
            }
        }
        requireSide("width", width);
        requireSide("height", rows.size());
        return sketch;
    }

    private static int side(Node side) throws BadFileException {
        if (side.whole() > TileMap.MAX_SIDE) {
            throw side.is("is " + side.literal + ", past the size limit of 1000x1000");
        }
        return side.whole(1, TileMap.MAX_SIDE);
    }

    private void requireSide(String name, int length) throws BadFileException {
        Node side = node.find(name);
        if (side != null && side(side) != length) {
            throw side.is("is " + side.literal + ", but the map's is " + length);
        }
    }

    /** The length that most rows have, so that the odd one out is the one that gets the blame. */
    private static int usualLength(List<Node> rows) throws BadFileException {
        Map<Integer, Integer> counts = new HashMap<>();
        int usual = 0;
        for (Node row : rows) {
            int length = row.text().length();
            counts.put(length, counts.getOrDefault(length, 0) + 1);
            usual = counts.getOrDefault(length, 0) > counts.getOrDefault(usual, 0) ? length : usual;
        }
        return usual;
    }

    private static String legend() {
        StringJoiner legend = new StringJoiner(", ");
        for (Terrain terrain : Terrain.values()) {
            legend.add(terrain.symbol() + " " + JsonOut.word(terrain));
        }
        return legend.toString();
    }
}
