package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.rules.Clock;
import keyward.rules.Maps;
import org.junit.jupiter.api.Test;

class TrickleTest {
    private static int lettersAfter(int turns, Clock clock) {
        String map = "@!+";
        return Maps.walk(Maps.game(map, List.of(Maps.floor(map, clock))), ".".repeat(turns))
                .hero()
                .rack()
                .length();
    }

    @Test
    void aLowRackGainsALetterEveryEightTurnsUpToFour() {
        Clock clock = new Clock(99, List.of(Monsters.DEFAULT), 0, 1);
        assertEquals(
                List.of(0, 1, 1, 4, 4),
                Stream.of(7, 8, 15, 32, 64)
                        .map(turns -> lettersAfter(turns, clock))
                        .toList());
    }

    @Test
    void aFloorWithNoReinforcementsGivesNone() {
        assertEquals(0, lettersAfter(20, Clock.STOPPED));
    }
}
