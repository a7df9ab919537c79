package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class StateTest {

    private static final List<Monster> RAT = List.of(Monster.dealt(Kind.RAT, 9));

    private static State state(List<Monster> monsters, Rune... runes) {
        return State.of(5, 3, 7, false, false, 0, 0, 0, monsters, List.of(runes));
    }

    @Test
    void everyPartOfAPositionTellsItApart() {
        List<State> states = List.of(
                state(RAT),
                state(List.of()),
                state(RAT, new Rune(6, 'a')),
                state(RAT, new Rune(6, 'e')),
                state(RAT, new Rune(7, 'a')),
                State.of(6, 3, 7, false, false, 0, 0, 0, RAT, List.of()),
                State.of(5, 4, 7, false, false, 0, 0, 0, RAT, List.of()),
                State.of(5, 3, 7, true, false, 0, 0, 0, RAT, List.of()),
                State.of(5, 3, 7, false, true, 0, 0, 0, RAT, List.of()),
                State.of(5, 3, 7, false, false, 1, 0, 0, RAT, List.of()),
                State.of(5, 3, 7, false, false, 0, 1, 0, RAT, List.of()),
                State.of(5, 3, 7, false, false, 0, 0, 6, RAT, List.of()));
        for (int i = 0; i < states.size(); i++) {
            for (int j = 0; j < states.size(); j++) {
                assertEquals(i == j, states.get(i).equals(states.get(j)));
                assertEquals(
                        i == j, states.get(i).positionHash() == states.get(j).positionHash());
            }
        }
    }

    @Test
    void theTurnIsPartOfAStateButNotOfItsPosition() {
        State later = State.of(5, 3, 8, false, false, 0, 0, 0, RAT, List.of());
        assertTrue(later.samePosition(state(RAT)));
        assertNotEquals(state(RAT), later);
        assertNotEquals(state(RAT).hashCode(), later.hashCode());
    }

    @Test
    void monstersKeepEveryFieldAndComeInReadingOrder() {
        int far = (1 << 20) - 1;
        Monster full = new Monster(Kind.WARDEN, far, 15, Mood.STUNNED, 14, far - 1, 13, true);
        State state = state(List.of(full, RAT.get(0)));
        assertEquals(List.of(RAT.get(0), full), state.monsters());
        assertEquals(16, state.monsterHealth());
    }

    @Test
    void anOmenInViewIsSeen() {
        Scene scene = Scene.of("@!+.", new Clock(5, List.of(Kind.RAT), 0)).walk("..");
        assertEquals(scene.tile(4, 1), scene.game().view().seen().omen());
    }

    @Test
    void aMemoryNeverChangesAndSurvivesBeingTakenApart() {
        Floor floor = Maps.floor("@.#!+");
        Grid grid = floor.grid();
        Memory blank = Memory.blank(grid);
        Memory seen = blank.seeing(grid, floor.start());
        assertTrue(blank.tiles().isEmpty());
        assertEquals(seen, Memory.of(grid, seen.tiles()));
        assertEquals(seen.hashCode(), Memory.of(grid, seen.tiles()).hashCode());
        assertNotEquals(seen, seen.with(floor.key()));
        assertNotEquals(seen.hash(), seen.with(floor.key()).hash());
        assertEquals(7 * 3, Memory.whole(grid).tiles().cardinality());
    }

    @Test
    void aRememberedFloorHoldsNothingUnseen() {
        Floor floor = Maps.floor("@!~#^+r");
        Floor remembered = floor.asRemembered(Memory.blank(floor.grid()).seeing(floor.grid(), floor.start()));
        assertEquals("..~#...", remembered.grid().row(1));
        assertEquals(List.of(floor.key(), Plane.NOWHERE), List.of(remembered.key(), remembered.door()));
        assertEquals(List.of(), remembered.monsters());
    }
}
