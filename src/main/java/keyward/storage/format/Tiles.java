package keyward.storage.format;

import java.util.BitSet;
import keyward.grid.TileMap;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.Node;

/** Tiles as a saved run spells them: {@code 3,4} for one, and {@code 1-5,8} for some of a row. */
final class Tiles {
    private Tiles() {}

    static String text(TileMap plane, int tile) {
        return plane.x(tile) + "," + plane.y(tile);
    }

    /** Any tile, the outer wall's too. The text is the node's value or its key. */
    static int parse(TileMap plane, Node node, String text) throws BadFileException {
        int comma = text.indexOf(',');
        int x = number(text, 0, comma, plane.width() + 1);
        int y = number(text, comma + 1, text.length(), plane.height() + 1);
        if (x < 0 || y < 0) {
            throw node.bad(Printable.quoted(text) + " is not a tile of this floor");
        }
        return plane.tile(x, y);
    }

    /** A tile that something could be on or above. */
    static int open(TileMap plane, Node node, String text) throws BadFileException {
        int tile = parse(plane, node, text);
        if (plane.wall(tile)) {
            throw node.bad(text + " is in a wall");
        }
        return tile;
    }

    static String spans(TileMap plane, BitSet tiles, int y) {
        BitSet row = tiles.get(plane.tile(0, y), plane.tile(plane.width() + 2, y));
        StringBuilder spans = new StringBuilder();
        for (int from = row.nextSetBit(0); from >= 0; ) {
            int end = row.nextClearBit(from);
            spans.append(spans.isEmpty() ? "" : ",").append(from);
            if (end > from + 1) {
                spans.append('-').append(end - 1);
            }
            from = row.nextSetBit(end);
        }
        return spans.toString();
    }

    /** Replaces the row that the node's key numbers with the spans in its value. */
    static void setRow(TileMap plane, BitSet tiles, Node row) throws BadFileException {
        int y = number(row.key, 0, row.key.length(), plane.height() + 1);
        if (y < 0) {
            throw row.is("is not a row of this floor");
        }
        tiles.clear(plane.tile(0, y), plane.tile(plane.width() + 2, y));
        String spans = row.isNull() ? "" : row.text();
        for (String span : spans.isEmpty() ? new String[0] : spans.split(",", -1)) {
            int dash = span.indexOf('-');
            int first = number(span, 0, dash < 0 ? span.length() : dash, plane.width() + 1);
            int last = number(span, dash + 1, span.length(), plane.width() + 1);
            if (first < 0 || last < first) {
                throw row.is("must be columns of this floor, as in 1-5,8");
            }
            tiles.set(plane.tile(first, y), plane.tile(last, y) + 1);
        }
    }

    /** The number that a stretch of digits spells, or -1 if it is not one from 0 to {@code max}. */
    static int number(String text, int from, int to, int max) {
        int number = from < to ? 0 : -1;
        for (int i = from; i < to && number >= 0; i++) {
            int digit = text.charAt(i) - '0';
            number = digit < 0 || digit > 9 || 10 * number + digit > max ? -1 : 10 * number + digit;
        }
        return number;
    }
}
