package keyward.ui.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.content.monsters.Monsters;
import keyward.grid.Grid;
import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Maps;
import keyward.rules.Monster;
import org.junit.jupiter.api.Test;

class FloorTextTest {
    @Test
    void everyPieceHasItsSymbol() {
        Grid grid = new GridBuilder(4, 2, Terrain.FLOOR).finish();
        Floor floor = new Floor(
                grid,
                grid.tile(1, 1),
                grid.tile(2, 1),
                grid.tile(3, 1),
                List.of(
                        Monster.dealt(Monsters.named("warden"), grid.tile(1, 2)),
                        Monster.dealt(Monsters.named("rat"), grid.tile(2, 2))),
                List.of(
                        new Feature(Feature.Type.INSCRIPTION, grid.tile(3, 2), "mend"),
                        new Feature(Feature.Type.VAULT, grid.tile(4, 2), "_a_e")),
                Clock.STOPPED,
                Maps.EMPTY_HANDED);
        assertEquals("""
                ############
                ##@ + ! . ##
                ##W r ? $ ##
                ############
                """, FloorText.draw(floor));
    }

    @Test
    void theLegsOfAWideFloorAreStackedAndAWaitLeavesNoArrow() {
        Grid grid = new GridBuilder(30, 2, Terrain.FLOOR).finish();
        Floor floor = new Floor(
                grid,
                grid.tile(1, 1),
                grid.tile(2, 1),
                grid.tile(2, 2),
                List.of(),
                List.of(),
                Clock.STOPPED,
                Maps.EMPTY_HANDED);
        List<String> lines = FloorText.route(floor, 1, "S.EN").lines().toList();
        assertEquals(List.of("To the key", "To the door"), List.of(lines.get(0), lines.get(5)));
        assertTrue(lines.get(2).startsWith("##@v+ ") && lines.get(3).startsWith("##*>! "), lines.toString());
        assertTrue(lines.get(8).startsWith("##. @^"), lines.toString());
    }
}
