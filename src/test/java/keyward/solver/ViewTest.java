package keyward.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import keyward.content.monsters.Monsters;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.SeenTiles;
import keyward.rules.Knowledge;
import keyward.rules.Scene;
import keyward.run.Game;
import org.junit.jupiter.api.Test;

class ViewTest {

    @Test
    void aViewAnswersOnlyForWhatHasBeenSeen() {
        Scene scene = Scene.of("?@r#$t", "mend", "_a_e");
        View view = scene.game().view();
        assertEquals(scene.tile(2, 1), view.start());
        assertEquals("mend", scene.game().unusedFeatureAt(scene.tile(1, 1)).text());
        assertEquals(Monsters.named("rat"), view.monsterAt(scene.tile(3, 1)).kind());
        assertNull(scene.game().unusedFeatureAt(scene.tile(5, 1)));
        assertNull(view.monsterAt(scene.tile(6, 1)));
        assertNull(view.terrain(scene.tile(5, 1)));
    }

    @Test
    void onlyAWakingMonsterInViewIsAThreat() {
        assertFalse(Scene.of("@.r#R").game().view().threatened());
        assertTrue(Scene.of("@.R").game().view().threatened());
    }

    @Test
    void aFrontierIsATileWithAnUnseenNeighbourOnAnySide() {
        Scene scene = Scene.of("""
                ...
                .@.
                ...
                """);
        Game game = scene.game();
        Grid grid = game.floor().grid();
        assertFalse(game.view().frontier(game.state().player()));
        for (Move move : Move.DIRECTIONS) {
            BitSet tiles = SeenTiles.whole(grid).tiles();
            tiles.clear(grid.next(game.state().player(), move));
            Knowledge knowledge = game.visit().knowledge().with(SeenTiles.of(grid, tiles));
            assertTrue(View.of(game.floor(), game.state(), knowledge)
                    .frontier(game.state().player()));
        }
    }

    @Test
    void marksOutOfViewAreLeftOut() {
        Scene scene = Scene.of(".\"@.A").walk(".");
        assertArrayEquals(
                new int[] {scene.tile(4, 1), scene.tile(3, 1), scene.tile(2, 1)},
                scene.game().view().marks(scene.monster()));
    }
}
