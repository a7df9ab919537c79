package keyward.ui;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.State;
import keyward.solver.View;

/**
 * Finds out whether a jump would cut the player off from the key or the door. It goes by what has been seen: unseen
 * ground may be floor, and may hold whichever of the two has not been found.
 */
final class Stranding {
    private Stranding() {}

    /** Which of "door" and "key" could be walked to now but not from a previewed state. */
    static List<String> cutOff(View view, State after) {
        int from = view.player();
        int to = after.player();
        if (to == from || after.dead() || after.escaped()) {
            return List.of();
        }
        boolean keyLost = !after.hasKey() && !reaches(view, to, view.key(), true);
        boolean doorLost = !reaches(view, to, view.door(), false);
        if (!keyLost && !doorLost) {
            return List.of();
        }
        // With the key out of reach already, the way to the door is worth nothing, and a jump is the only hope.
        if (!view.seen().hasKey() && !reaches(view, from, view.key(), true)) {
            return List.of();
        }
        List<String> lost = new ArrayList<>();
        if (doorLost && reaches(view, from, view.door(), false)) {
            lost.add("door");
        }
        if (keyLost) {
            lost.add("key");
        }
        return lost;
    }

    /**
     * Whether a walk might lead to a goal, which is {@code NOWHERE} if it has not been seen.
     *
     * @param beforeTheKey monsters that nothing can hurt until the key wakes them are in the way
     */
    private static boolean reaches(View view, int start, int goal, boolean beforeTheKey) {
        TileMap plane = view.plane();
        BitSet visited = new BitSet();
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        visited.set(start);
        while (!queue.isEmpty()) {
            int tile = queue.remove();
            if (goal == TileMap.NOWHERE ? !view.knows(tile) : tile == goal) {
                return true;
            }
            for (Move move : Move.DIRECTIONS) {
                int next = plane.next(tile, move);
                if (!visited.get(next) && open(view, next) && !(beforeTheKey && stone(view, next))) {
                    visited.set(next);
                    queue.add(next);
                }
            }
        }
        return false;
    }

    private static boolean open(View view, int tile) {
        TileMap plane = view.plane();
        return view.knows(tile) ? plane.walkable(tile) : plane.contains(plane.x(tile), plane.y(tile));
    }

    private static boolean stone(View view, int tile) {
        Monster monster = view.knows(tile) ? view.monsterAt(tile) : null;
        return monster != null && monster.immune() && monster.mood() == Mood.ASLEEP;
    }
}
