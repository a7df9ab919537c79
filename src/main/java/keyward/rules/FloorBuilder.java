package keyward.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import keyward.grid.Grid;
import keyward.grid.TileMap;

/**
 * Puts a floor together piece by piece, and refuses any that the rules could not play. Each refusal is an {@link
 * IllegalArgumentException} whose message is for the floor's author.
 */
public final class FloorBuilder {
    private final Grid grid;
    private final Map<Integer, String> taken = new HashMap<>();
    private final List<Monster> monsters = new ArrayList<>();
    private final List<Feature> features = new ArrayList<>();
    private int player = TileMap.NOWHERE;
    private int door = TileMap.NOWHERE;
    private int key = TileMap.NOWHERE;

    public FloorBuilder(Grid grid) {
        this.grid = grid;
    }

    public FloorBuilder player(int x, int y) {
        player = place("player", x, y, true);
        return this;
    }

    public FloorBuilder door(int x, int y) {
        door = place("door", x, y, true);
        return this;
    }

    public FloorBuilder key(int x, int y) {
        key = place("key", x, y, true);
        return this;
    }

    public FloorBuilder monster(Kind kind, boolean awake, int x, int y) {
        int first = place("monster", x, y, false);
        List<Monster> body = kind.dealtAt(grid, first, tile -> true);
        if (body.isEmpty()) {
            throw new IllegalArgumentException(
                    "the " + kind.id() + " at " + x + "," + y + " has no room for its " + kind.parts() + " letters");
        }
        for (Monster part : body) {
            if (part.tile() != first) {
                place(kind.id(), grid.x(part.tile()), grid.y(part.tile()), false);
            }
            monsters.add(awake ? part.awake() : part);
        }
        return this;
    }

    /** Exactly this monster, as it stood in the middle of a game. It may be on a key, door or carving, or over a chasm. */
    public FloorBuilder underway(Monster monster) {
        monsters.add(monster);
        return this;
    }

    public FloorBuilder feature(Feature.Type type, String text, int x, int y) {
        features.add(new Feature(type, place(type.name().toLowerCase(Locale.ROOT), x, y, true), text));
        return this;
    }

    public Floor build(Clock clock, Kit kit) {
        if (player == TileMap.NOWHERE || door == TileMap.NOWHERE || key == TileMap.NOWHERE) {
            throw new IllegalArgumentException("a floor needs a player, a door and a key");
        }
        Set<Integer> stoodOn = new HashSet<>(List.of(player));
        for (Monster monster : monsters) {
            if (!stoodOn.add(monster.tile())) {
                throw new IllegalArgumentException("the " + monster.kind().id() + " at " + grid.x(monster.tile()) + ","
                        + grid.y(monster.tile()) + " shares its tile with the player or another monster");
            }
        }
        return new Floor(grid, player, door, key, monsters, features, clock, kit);
    }

    private int place(String piece, int x, int y, boolean needsSafety) {
        String where = "the " + piece + " at " + x + "," + y;
        if (!grid.contains(x, y)) {
            throw new IllegalArgumentException(where + " is outside the " + grid.width() + "x" + grid.height()
                    + " floor" + (x < 1 || y < 1 ? "; coordinates count from 1" : ""));
        }
        int tile = grid.tile(x, y);
        if (needsSafety ? !grid.safe(tile) : !grid.walkable(tile)) {
            throw new IllegalArgumentException(where
                    + (grid.walkable(tile) ? " is on " : " is in a ")
                    + grid.terrain(tile).id());
        }
        String rival = taken.put(tile, piece);
        if (rival != null) {
            String both = rival.equals(piece) ? "two " + piece + "s" : piece + " and " + rival;
            throw new IllegalArgumentException(both + " are both at " + x + "," + y);
        }
        return tile;
    }
}
