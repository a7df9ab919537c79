package keyward.rules;

import static keyward.rules.Event.Type.ARRIVED;
import static keyward.rules.Event.Type.HATCHED;
import static keyward.rules.Event.Type.HIT;
import static keyward.rules.Event.Type.OMEN;
import static keyward.rules.Event.Type.RUNE_APPEARED;
import static keyward.rules.Event.Type.RUNE_TAKEN;
import static keyward.rules.Event.Type.SLAIN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.run.Tally;
import org.junit.jupiter.api.Test;

class ClockTest {

    private static final Clock RATS = new Clock(10, List.of(Kind.RAT), 0);
    private static final Clock RUNES = new Clock(0, List.of(), 2);

    @Test
    void aReinforcementIsAnnouncedThreeTurnsBeforeItArrivesOnThatTile() {
        Scene scene =
                Scene.of("@!+.   @!+R", RATS).walk("......").tells().walk(".").tells(OMEN);
        assertEquals(scene.tile(4, 1), scene.state().omen());
        scene.walk("..").tells(OMEN).walk(".").tells(OMEN, ARRIVED).costs(0);
        assertEquals(Kind.RAT, scene.events(ARRIVED).get(0).target());
        assertEquals(Plane.NOWHERE, scene.state().omen());
    }

    @Test
    void anArrivalOutOfViewIsHeardButNotPlaced() {
        Scene scene = Scene.of("@!+#.", RATS).walk(".......");
        assertEquals(Plane.NOWHERE, scene.game().view().seen().omen());
        assertEquals(
                List.of(new Event(ARRIVED, null, null, Plane.NOWHERE, Plane.NOWHERE, 0)),
                scene.walk("...").events(ARRIVED));
    }

    @Test
    void aReinforcementWaitsForItsTileToBeClear() {
        Scene.of(".@!+   R@!+", RATS)
                .walk(".......W...")
                .tells(OMEN)
                .walk("E")
                .tells(OMEN, ARRIVED)
                .costs(0);
    }

    @Test
    void nothingSpawnsWithoutAFreeTile() {
        Scene.of("@!+^g", new Clock(10, List.of(Kind.RAT), 2))
                .walk(".".repeat(40))
                .costs(0)
                .tells();
    }

    @Test
    void runesComeEveryTwelveTurnsUntilTheyRunOutAndStayUntilPickedUp() {
        Scene scene =
                Scene.of("!+@...", RUNES).walk(".".repeat(11)).tells().walk(".").tells(RUNE_APPEARED);
        List<Rune> runes = scene.walk(".".repeat(100)).state().runes();
        assertEquals(2, runes.size());
        scene.walk("EEE").tells(RUNE_APPEARED, RUNE_APPEARED, RUNE_TAKEN, RUNE_TAKEN);
        assertEquals(
                "" + runes.get(0).letter() + runes.get(1).letter(),
                scene.game().hero().rack());
        assertEquals(List.of(), scene.state().runes());
    }

    @Test
    void twoRunesNeverShareATile() {
        Scene.of("@!+.", RUNES).walk(".".repeat(30)).tells(RUNE_APPEARED);
    }

    @Test
    void slayingReinforcementsEarnsNothing() {
        Scene scene = Scene.of("!+@.", RATS)
                .walk("..........E")
                .walk(".........E".repeat(5))
                .costs(0);
        assertEquals(6, scene.events(SLAIN).size());
        assertEquals(Tally.ZERO, scene.game().tally());
        assertEquals("", scene.game().hero().rack());
    }

    @Test
    void slayingANestsBroodEarnsNothing() {
        assertEquals(
                Tally.ZERO,
                Scene.of("@.N").walk(".E").tells(HATCHED, HIT, SLAIN).game().tally());
    }

    @Test
    void theTurnCountMattersWhileAnythingCanStillSpawn() {
        assertTrue(RATS.running(1000));
        assertTrue(RUNES.running(23));
        assertFalse(RUNES.running(24));
        assertEquals(
                List.of(10, 1, 10, 0),
                List.of(RATS.countdown(0), RATS.countdown(9), RATS.countdown(10), RUNES.countdown(3)));
    }

    @Test
    void aClockThatCouldNotKeepItsWarningIsRefused() {
        assertEquals(Clock.MIN_PERIOD, new Clock(Clock.MIN_PERIOD, List.of(Kind.RAT), 0).period());
        assertThrows(IllegalArgumentException.class, () -> new Clock(Clock.MIN_PERIOD - 1, List.of(Kind.RAT), 0));
        assertThrows(IllegalArgumentException.class, () -> new Clock(10, List.of(), 0));
        assertThrows(IllegalArgumentException.class, () -> new Clock(10, List.of(Kind.WARDEN), 0));
        assertThrows(IllegalArgumentException.class, () -> new Clock(0, List.of(), -1));
    }
}
