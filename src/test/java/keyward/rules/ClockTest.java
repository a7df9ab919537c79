package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.content.monsters.Monsters;
import keyward.grid.TileMap;
import keyward.run.Tally;
import keyward.run.Trickle;
import org.junit.jupiter.api.Test;

class ClockTest {

    private static final Clock RATS = new Clock(10, List.of(Monsters.named("rat")), 0, 1);
    private static final Clock RUNES = new Clock(0, List.of(), 2, 1);

    @Test
    void aReinforcementIsAnnouncedThreeTurnsBeforeItArrivesOnThatTile() {
        Scene scene =
                Scene.of("@!+.   @!+R", RATS).walk("......").tells("").walk(".").tells("Omen");
        assertEquals(scene.tile(4, 1), scene.state().omen());
        scene.walk("..").tells("Omen").walk(".").tells("Omen Arrived").costs(0);
        assertEquals(
                Monsters.named("rat"), scene.events(Event.Arrived.class).get(0).kind());
        assertEquals(TileMap.NOWHERE, scene.state().omen());
    }

    @Test
    void anArrivalOutOfViewIsHeardButNotPlaced() {
        Scene scene = Scene.of("@!+#.", RATS).walk(".......");
        assertEquals(TileMap.NOWHERE, scene.game().view().seen().omen());
        assertEquals(List.of(), scene.walk("...").tells("Omen ArrivedUnseen").events(Event.Arrived.class));
    }

    @Test
    void aReinforcementWaitsForItsTileToBeClear() {
        Scene.of(".@!+   R@!+", RATS)
                .walk(".......W...")
                .tells("Omen")
                .walk("E")
                .tells("Omen Arrived")
                .costs(0);
    }

    @Test
    void nothingSpawnsWithoutAFreeTile() {
        Scene.of("@!+^g", new Clock(10, List.of(Monsters.named("rat")), 2, 1))
                .walk(".".repeat(40))
                .costs(0)
                .tells("");
    }

    @Test
    void runesComeEveryTwelveTurnsUntilTheyRunOutAndStayUntilPickedUp() {
        Scene scene = Scene.of("!+@...", RUNES)
                .walk(".".repeat(11))
                .tells("")
                .walk(".")
                .tells("RuneAppeared");
        List<Rune> runes = scene.walk(".".repeat(100)).state().runes();
        assertEquals(2, runes.size());
        scene.walk("EEE").tells("RuneAppeared RuneAppeared RuneTaken RuneTaken");
        assertEquals(
                "" + runes.get(0).letter() + runes.get(1).letter(),
                scene.game().hero().rack());
        assertEquals(List.of(), scene.state().runes());
    }

    @Test
    void twoRunesNeverShareATile() {
        Scene.of("@!+.", RUNES).walk(".".repeat(30)).tells("RuneAppeared");
    }

    @Test
    void slayingReinforcementsEarnsNothing() {
        Scene scene = Scene.of("!+@.", RATS)
                .walk("..........E")
                .walk(".........E".repeat(5))
                .costs(0);
        assertEquals(6, scene.events(Event.Slain.class).size());
        assertEquals(Tally.ZERO, scene.game().tally());
        assertEquals(Trickle.UP_TO, scene.game().hero().rack().length(), "only the trickle brought letters");
    }

    @Test
    void slayingANestsBroodEarnsNothing() {
        assertEquals(
                Tally.ZERO,
                Scene.of("@.N").walk(".E").tells("Hatched Slain").game().tally());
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
        assertEquals(Clock.MIN_PERIOD, new Clock(Clock.MIN_PERIOD, List.of(Monsters.named("rat")), 0, 1).period());
        assertThrows(
                IllegalArgumentException.class,
                () -> new Clock(Clock.MIN_PERIOD - 1, List.of(Monsters.named("rat")), 0, 1));
        assertThrows(IllegalArgumentException.class, () -> new Clock(10, List.of(), 0, 1));
        assertThrows(IllegalArgumentException.class, () -> new Clock(10, List.of(Monsters.named("warden")), 0, 1));
        assertThrows(IllegalArgumentException.class, () -> new Clock(0, List.of(), -1, 1));
    }
}
