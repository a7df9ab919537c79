package keyward.grid;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.stream.IntStream;
import keyward.content.monsters.Monsters;
import keyward.random.Rng;
import keyward.rules.Boards;
import keyward.rules.Clock;
import keyward.rules.Floor;
import keyward.rules.Maps;
import keyward.rules.Scene;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SightTest {

    private static String shown(String map) {
        Floor floor = Maps.floor(map);
        Grid grid = floor.grid();
        StringBuilder shown = new StringBuilder();
        for (int y = 1; y <= Maps.rows(map).size(); y++) {
            for (int x = 1; x <= grid.width(); x++) {
                int tile = grid.tile(x, y);
                shown.append(
                        grid.shows(floor.start(), tile) ? grid.terrain(tile).symbol() : '-');
            }
            shown.append('\n');
        }
        return shown.toString().strip();
    }

    @Test
    void sightReachesSevenTilesOverChasmsAndWater() {
        assertEquals(".:~.....-", shown("@:~......"));
    }

    @Test
    void wallsAndGrassAreSeenButHideWhatIsBehindThem() {
        assertEquals("--\"...#--", shown("..\".@.#.#"));
    }

    @Test
    void theWallsOfARoomAreSeenWhole() {
        assertEquals("#######-\n#.....#-\n#######-", shown("######## #@....## ########"));
    }

    @Property(seed = "1", tries = 30)
    void sightIsSymmetric(@ForAll long seed) {
        Grid grid = Boards.random(new Rng(seed), 15, 11, 0, Clock.STOPPED).grid();
        for (int from : grid.safeTiles()) {
            for (int to : grid.safeTiles()) {
                assertEquals(grid.sees(from, to), grid.sees(to, from));
            }
        }
    }

    @Property(seed = "2", tries = 30)
    void whatIsShownAndRememberedIsWhatIsSeenAndTheWallsAtItsEdge(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Grid grid = Boards.random(rng, rng.between(2, 70), rng.between(2, 18), 0, Clock.STOPPED)
                .grid();
        int[] tiles = grid.safeTiles();
        for (int i = 0; i < 10; i++) {
            int from = tiles[rng.below(tiles.length)];
            SeenTiles memory = SeenTiles.blank(grid).seeing(grid, from);
            assertSame(memory, memory.seeing(grid, from));
            for (int tile = 0; tile < grid.tileLimit(); tile++) {
                boolean shown = grid.x(tile) <= grid.width() + 1 && (grid.sees(from, tile) || edges(grid, from, tile));
                assertEquals(shown, grid.shows(from, tile));
                assertEquals(shown, memory.knows(tile));
            }
        }
    }

    private static boolean edges(Grid grid, int from, int tile) {
        int dx = grid.x(tile) - grid.x(from);
        int dy = grid.y(tile) - grid.y(from);
        int across = Integer.signum(dx);
        int down = grid.tile(0, Integer.signum(dy));
        return grid.wall(tile)
                && Sight.inRange(dx, dy)
                && IntStream.of(tile - across, tile - down, tile - across - down)
                        .anyMatch(near -> !grid.opaque(near) && grid.sees(from, near));
    }

    @Test
    void aSleeperIsRememberedOutOfViewUntilTheKeyWakesIt() {
        Scene scene = Scene.of("!.\"@.g").walk("WW");
        assertEquals(List.of(), scene.game().view().seen().monsters());
        assertEquals(
                Monsters.named("gargoyle"),
                scene.game().view().monsterAt(scene.tile(6, 1)).kind());
        assertEquals(Terrain.FLOOR, scene.game().view().terrain(scene.tile(5, 1)));
        assertNull(scene.walk("W").game().view().monsterAt(scene.tile(6, 1)));
    }

    @Test
    void aRuneIsKnownOnlyOnceSeenAndThenRemembered() {
        Scene scene = Scene.of("@!:#.+", new Clock(0, List.of(), 1, 1))
                .walk(".".repeat(12))
                .tells("");
        assertEquals(1, scene.state().runes().size());
        assertEquals(List.of(), scene.game().visit().knowledge().runes());
        Scene near = Scene.of("!+@.......:", new Clock(0, List.of(), 1, 1)).walk(".".repeat(12));
        assertEquals(near.state().runes(), near.game().visit().knowledge().runes());
    }

    @Test
    void aLineCrossesTheNearestTilesAndLeansEitherWayOnATie() {
        assertArrayEquals(new int[] {1, 16 + 2, 16 + 3, 32 + 4}, Sight.line(5, 2, 0, 4));
        assertArrayEquals(new int[] {-16, -32 - 1, -48 - 1, -64 - 2}, Sight.line(-2, -5, 1, 4));
        assertArrayEquals(new int[] {16 + 1}, Sight.line(2, 1, 0, 4));
        assertArrayEquals(new int[] {1}, Sight.line(2, 1, 1, 4));
        assertArrayEquals(new int[] {16}, Sight.line(1, 2, 1, 4));
    }
}
