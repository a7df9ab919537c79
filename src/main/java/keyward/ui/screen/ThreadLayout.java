package keyward.ui.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Monster;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.solver.View;
import keyward.spell.Link;
import keyward.spell.Targets;

/**
 * Chooses a tile for each letter of a word. A lent letter lies on its monster. The letters between two monsters take a
 * detour if there are more than the way needs, and those after the last one head for the next monster.
 */
final class ThreadLayout {
    /** Straight steps come first, as they read best. */
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    /** Bounds the search for one detour. */
    private static final int MOST_TRIES = 2000;

    private final View view;
    private final TileMap plane;
    private final Targets targets;
    private final int[] tiles;
    private int triesLeft;

    private ThreadLayout(Game game, int length) {
        view = game.view();
        plane = view.plane();
        targets = Spellbook.targets(game);
        tiles = new int[length];
        Arrays.fill(tiles, TileMap.NOWHERE);
    }

    /** The tile of each of a word's first letters, or {@code NOWHERE} for one that there is no room for. */
    static int[] of(Game game, List<Link> thread, int length) {
        ThreadLayout layout = new ThreadLayout(game, length);
        int from = layout.view.player();
        int laid = 0;
        for (Link link : thread) {
            int to = link.tile(layout.plane);
            layout.hop(from, to, laid, link.place() - 1);
            from = to;
            laid = link.place();
        }
        layout.tail(from, laid);
        return layout.tiles;
    }

    /** In a passage too narrow for a detour, the letters are written on its walls. */
    private void hop(int from, int to, int first, int last) {
        tiles[last] = to;
        for (boolean walls : new boolean[] {false, true}) {
            triesLeft = MOST_TRIES;
            if (detour(from, to, first, last, walls)) {
                return;
            }
        }
        List<Integer> path = targets.path(from, to);
        for (int i = 0; i < Math.min(path.size(), last - first); i++) {
            tiles[first + i] = free(path.get(i), false) ? path.get(i) : TileMap.NOWHERE;
        }
    }

    private boolean detour(int from, int to, int index, int last, boolean walls) {
        if (apart(from, to) > last - index + 1 || triesLeft-- <= 0) {
            return false;
        }
        if (index == last) {
            return true;
        }
        for (int next : steps(from, to, walls)) {
            tiles[index] = next;
            if (detour(next, to, index + 1, last, walls)) {
                return true;
            }
        }
        tiles[index] = TileMap.NOWHERE;
        return false;
    }

    private void tail(int from, int first) {
        int aim = targets.monsters().stream()
                .map(Monster::tile)
                .filter(tile -> !holdsLetter(tile))
                .min(Comparator.comparingInt(tile -> apart(from, tile)))
                .orElse(TileMap.NOWHERE);
        int at = from;
        for (int index = first; index < tiles.length; index++) {
            List<Integer> steps = steps(at, aim, false);
            steps = steps.isEmpty() ? steps(at, aim, true) : steps;
            if (steps.isEmpty()) {
                return;
            }
            at = steps.get(0);
            tiles[index] = at;
        }
    }

    /** The free tiles around one, those nearest to an aim first. A diagonal is a last resort, and never crosses the word. */
    private List<Integer> steps(int from, int aim, boolean walls) {
        List<Integer> steps = new ArrayList<>();
        for (int[] step : STEPS) {
            int x = plane.x(from) + step[0];
            int y = plane.y(from) + step[1];
            boolean onMap = x >= 0 && y >= 0 && x <= plane.width() + 1 && y <= plane.height() + 1;
            boolean crosses = step[0] != 0
                    && step[1] != 0
                    && holdsLetter(from + step[0])
                    && holdsLetter(from + plane.tile(0, step[1]));
            if (onMap && !crosses && free(plane.tile(x, y), walls)) {
                steps.add(plane.tile(x, y));
            }
        }
        if (aim != TileMap.NOWHERE) {
            steps.sort(Comparator.comparingInt(
                    tile -> 2 * apart(tile, aim) + plane.span(tile, aim) + 2 * plane.span(from, tile)));
        }
        return steps;
    }

    private boolean free(int tile, boolean walls) {
        return view.lit(tile)
                && (walls || view.terrain(tile) != Terrain.WALL)
                && tile != view.player()
                && view.monsterAt(tile) == null
                && !holdsLetter(tile);
    }

    private boolean holdsLetter(int tile) {
        return Arrays.stream(tiles).anyMatch(taken -> taken == tile);
    }

    /** King's moves, whatever is in the way. */
    private int apart(int from, int to) {
        return Math.max(Math.abs(plane.x(from) - plane.x(to)), Math.abs(plane.y(from) - plane.y(to)));
    }
}
