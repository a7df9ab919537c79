package keyward.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import keyward.rules.Grid;
import keyward.rules.Kind;
import keyward.rules.Knowledge;
import keyward.rules.Memory;
import keyward.rules.Move;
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
        assertEquals(Kind.RAT, view.monsterAt(scene.tile(3, 1)).kind());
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
            BitSet tiles = Memory.whole(grid).tiles();
            tiles.clear(grid.next(game.state().player(), move));
            Knowledge knowledge = game.visit().knowledge().with(Memory.of(grid, tiles));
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
