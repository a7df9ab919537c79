package keyward.ui.plain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Monster;
import keyward.solver.View;
import keyward.ui.English;

/** The lie of the land around the player, in sentences. */
final class Exits {
    private static final int MOST_UNSEEN = 4;

    /** Unseen ground that is this close to some that has been named is the same way out. */
    private static final int SAME_PLACE = 4;

    private Exits() {}

    /** How far the player could walk each way, and what is there. */
    static String ways(View view) {
        List<String> ways = new ArrayList<>();
        for (Move move : Move.DIRECTIONS) {
            int steps = 0;
            int tile = view.plane().next(view.player(), move);
            for (; view.safe(tile); tile = view.plane().next(tile, move)) {
                steps++;
            }
            ways.add(English.capital(English.name(move)) + ": " + (steps == 0 ? "" : steps + " clear, then ")
                    + ground(view, tile) + ".");
        }
        return String.join(" ", ways);
    }

    private static String ground(View view, int tile) {
        Terrain terrain = view.terrain(tile);
        return terrain == null ? "unseen" : terrain.id();
    }

    /** The eight tiles around the player, clockwise, with like ones together. Bare floor goes without saying. */
    static String around(View view) {
        Map<String, List<String>> things = new LinkedHashMap<>();
        TileMap plane = view.plane();
        for (String way :
                List.of("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")) {
            int tile = view.player();
            for (Move move : Move.DIRECTIONS) {
                tile = way.contains(move.id()) ? plane.next(tile, move) : tile;
            }
            Monster monster = view.monsterAt(tile);
            if (monster != null || view.terrain(tile) != Terrain.FLOOR) {
                things.computeIfAbsent(
                                monster != null ? monster.kind().id() : ground(view, tile), key -> new ArrayList<>())
                        .add(way);
            }
        }
        List<String> parts = new ArrayList<>();
        things.forEach((thing, ways) -> parts.add(thing + " " + English.list(ways)));
        return "Around you: " + (parts.isEmpty() ? "open floor" : String.join("; ", parts)) + ".";
    }

    /** The nearest places from which unseen ground can be reached, each with the walk to it. */
    static String unseen(View view) {
        TileMap plane = view.plane();
        Map<Integer, Walk> walks = new HashMap<>(Map.of(view.player(), new Walk(Move.WAIT, 0)));
        Deque<Integer> queue = new ArrayDeque<>(List.of(view.player()));
        List<Integer> named = new ArrayList<>();
        List<String> exits = new ArrayList<>();
        while (!queue.isEmpty() && named.size() < MOST_UNSEEN) {
            int tile = queue.remove();
            Walk walk = Objects.requireNonNull(walks.get(tile));
            boolean edge = false;
            for (Move move : Move.DIRECTIONS) {
                int next = plane.next(tile, move);
                edge |= view.terrain(next) == null;
                if (view.safe(next)
                        && walks.putIfAbsent(next, new Walk(walk.steps == 0 ? move : walk.first, walk.steps + 1))
                                == null) {
                    queue.add(next);
                }
            }
            if (edge && walk.steps > 0 && named.stream().allMatch(other -> plane.reach(tile, other) > SAME_PLACE)) {
                named.add(tile);
                boolean direct = walk.steps == plane.span(view.player(), tile);
                exits.add(English.bearing(plane, view.player(), tile)
                        + (direct ? "" : ", " + walk.steps + " steps starting " + walk.first.id()));
            }
        }
        return exits.isEmpty()
                ? "No known way leads to unseen ground."
                : "Exits to unseen ground: " + String.join("; ", exits) + ".";
    }

    private record Walk(Move first, int steps) {}
}
