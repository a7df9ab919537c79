package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.content.monsters.Monsters;
import keyward.grid.Grid;
import keyward.grid.SeenTiles;
import keyward.grid.TileMap;
import org.junit.jupiter.api.Test;

class StateTest {

    private static final List<Monster> RAT = List.of(Monster.dealt(Monsters.named("rat"), 9));

    @Test
    void monstersKeepEveryFieldAndComeInReadingOrder() {
        Monster giant = new Monster(1 << 19, Monsters.named("warden"), 200, Mood.STUNNED, 140, 7, 130, true);
        State state = State.arriving(5, 3, List.of(giant, RAT.get(0)));
        assertEquals(List.of(RAT.get(0), giant), state.monsters());
        assertEquals(201, state.monsterHealth());
        assertEquals(1, state.bosses());
    }

    @Test
    void anOmenInViewIsSeen() {
        Scene scene = Scene.of("@!+.", new Clock(5, List.of(Monsters.named("rat")), 0, 1))
                .walk("..");
        assertEquals(scene.tile(4, 1), scene.game().view().seen().omen());
    }

    @Test
    void aMemoryNeverChangesAndSurvivesBeingTakenApart() {
        Floor floor = Maps.floor("@.#!+");
        Grid grid = floor.grid();
        SeenTiles blank = SeenTiles.blank(grid);
        SeenTiles seen = blank.seeing(grid, floor.start());
        assertTrue(blank.tiles().isEmpty());
        assertEquals(seen, SeenTiles.of(grid, seen.tiles()));
        assertEquals(seen.hashCode(), SeenTiles.of(grid, seen.tiles()).hashCode());
        assertNotEquals(seen, seen.with(floor.key()));
        assertNotEquals(seen.hash(), seen.with(floor.key()).hash());
        assertEquals(7 * 3, SeenTiles.whole(grid).tiles().cardinality());
    }

    @Test
    void aRememberedFloorHoldsNothingUnseen() {
        Floor floor = Maps.floor("@!~#^+r");
        Floor remembered = floor.asRemembered(SeenTiles.blank(floor.grid()).seeing(floor.grid(), floor.start()));
        assertEquals("..~#...", remembered.grid().row(1));
        assertEquals(List.of(floor.key(), TileMap.NOWHERE), List.of(remembered.key(), remembered.door()));
        assertEquals(List.of(), remembered.monsters());
    }
}
