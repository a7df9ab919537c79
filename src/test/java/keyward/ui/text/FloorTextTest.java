package keyward.ui.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Grid;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Sketch;
import keyward.rules.Terrain;
import org.junit.jupiter.api.Test;

class FloorTextTest {
    @Test
    void everyPieceHasItsSymbol() {
        Grid grid = new Sketch(4, 2, Terrain.FLOOR).finish();
        Floor floor = new Floor(
                grid,
                grid.tile(1, 1),
                grid.tile(2, 1),
                grid.tile(3, 1),
                List.of(Monster.dealt(Kind.WARDEN, grid.tile(1, 2)), Monster.dealt(Kind.RAT, grid.tile(2, 2))),
                List.of(
                        new Feature(Feature.Type.INSCRIPTION, grid.tile(3, 2), "mend"),
                        new Feature(Feature.Type.VAULT, grid.tile(4, 2), "_a_e")),
                Clock.STOPPED);
        assertEquals("""
                ############
                ##@ + ! . ##
                ##W r ? $ ##
                ############
                """, FloorText.draw(floor));
    }

    @Test
    void theLegsOfAWideFloorAreStackedAndAWaitLeavesNoArrow() {
        Grid grid = new Sketch(30, 2, Terrain.FLOOR).finish();
        Floor floor =
                new Floor(grid, grid.tile(1, 1), grid.tile(2, 1), grid.tile(2, 2), List.of(), List.of(), Clock.STOPPED);
        List<String> lines = FloorText.route(floor, 1, "S.EN").lines().toList();
        assertEquals(List.of("To the key", "To the door"), List.of(lines.get(0), lines.get(5)));
        assertTrue(lines.get(2).startsWith("##@v+ ") && lines.get(3).startsWith("##*>! "), lines.toString());
        assertTrue(lines.get(8).startsWith("##. @^"), lines.toString());
    }
}
