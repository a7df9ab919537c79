package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Map;
import keyward.content.boons.Boons;
import keyward.content.words.TrueWords;
import keyward.rules.Maps;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.ui.Keymap;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.ColourDepth;
import keyward.ui.terminal.FakeDisplay;
import keyward.ui.terminal.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Held keys, double clicks and other input that the player did not mean. */
class SlipsTest {
    private static final String ISLAND = "@...:r ....:: +....!";

    /** Keys with the times at which they arrive. */
    private static final class Keyboard {
        final FakeDisplay display = new FakeDisplay().typeAhead();
        private long millis;

        Keyboard after(long delay, String key) {
            millis += delay;
            display.add(new Input.Key(key, millis * 1_000_000));
            return this;
        }

        Keyboard hold(String key, long firstRepeat) {
            after(400, key).after(firstRepeat, key);
            for (int i = 0; i < 20; i++) {
                after(33, key);
            }
            return this;
        }
    }

    private static Game holding(Game game, String rack, String boon) {
        return Maps.with(game, new Hero(5, rack, List.of(Boons.named(boon)), List.of(), List.of(), List.of()));
    }

    private static Input.Click click(Game game, int east, int south) {
        Canvas first = new Played(game).keys().display.lastFrame();
        return new Input.Click(first.cursorX() + 2 * east, first.cursorY() + south, Input.Button.LEFT);
    }

    private static int health(Played played) {
        return played.openRun.run().game().health();
    }

    @ParameterizedTest
    @ValueSource(ints = {250, 500, 660, 1000})
    void eachHoldOfAKeyTakesOneHit(int firstRepeat) {
        Game game = Maps.game("@.R... ......");
        assertEquals(5, health(new Played(game).on(new Keyboard().hold(".", firstRepeat).display)));
        assertEquals(
                4,
                health(new Played(game).on(new Keyboard().hold(".", firstRepeat).hold(".", firstRepeat).display)));
    }

    @Test
    void aHeldBoonKeyDoesNotConfirmItsOwnHarm() {
        Game game = holding(Maps.game("@G... G...."), "", "whirl");
        new Played(game).on(new Keyboard().hold("r", 500).display).recorded().shows("Press r again");
        new Played(game).keys("r", "r").recorded("whirl");
    }

    @Test
    void aDoubleClickIsOneMoveUnlessItRepeatsAHarmlessBlow() {
        Game empty = Maps.game("@...!+");
        new Played(empty)
                .on(new FakeDisplay()
                        .add(click(empty, 1, 0), click(empty, 1, 0))
                        .typeAhead())
                .recorded("east");
        Game nest = Maps.game("@n...");
        new Played(nest)
                .on(new FakeDisplay().add(click(nest, 1, 0), click(nest, 1, 0)).typeAhead())
                .recorded("east", "east");
        Game rat = Maps.game("@R...");
        assertEquals(
                4,
                health(new Played(rat)
                        .on(new FakeDisplay()
                                .add(click(rat, 0, 0), click(rat, 0, 0))
                                .typeAhead())));
    }

    @Test
    void aDoubleClickOnTheDoorLeavesTheOfferWaiting() {
        Game game = Maps.walk(Maps.game("@. !. .. +. ..", "@!+"), "SS");
        Input.Click door = click(game, 0, 1);
        new Played(game)
                .on(new FakeDisplay().add(door, door).typeAhead())
                .recorded("south")
                .shows("Choose a boon");
        // A click that comes later is meant, and the door's row is one that chooses.
        new Played(game).on(new FakeDisplay().add(door, door)).shows("Floor 2/2");
    }

    @Test
    void anOfferIgnoresWhatWasTypedBeforeItShowed() {
        Game game = Maps.game("@!+", "@!+");
        new Played(game)
                .on(new FakeDisplay().keys("l", "l", "j", "enter").typeAhead())
                .recorded("east", "east")
                .shows("> 1 ");
    }

    @Test
    void aSecondEnterDoesNotChooseFromTheOfferThatTheFirstOpened() {
        FakeDisplay script = new FakeDisplay().keys("l", "x", "enter").add(new Input.Key("enter", 3_200_000_000L));
        new Played(Maps.game("@!+", "@!+")).on(script).recorded("east", "east").shows("Choose a boon");
    }

    @Test
    void aHeldEnterGoesOneMenuDeep() {
        Played played =
                new Played(Maps.game("@!+")).on(new Keyboard().after(0, "esc").hold("enter", 500).display);
        played.shows("Practice");
        assertSame(played.openRun, played.last);
    }

    @Test
    void twoQuickPressesGoTwoMenusDeep() {
        Played played = new Played(Maps.game("@!+"))
                .on(new Keyboard().after(0, "esc").after(50, "enter").after(150, "enter").display);
        played.shows("Floor 1/10");
    }

    @Test
    void aDigitOnlyHighlightsInEveryMenu() {
        new Played(Maps.game("@!+")).keys("esc", "2").shows("> 2 Enter a seed");
        new Played(Maps.game("@!+", "@!+")).keys("l", "l", "2").shows("> 2 ", "Choose a boon");
    }

    @Test
    void aTrapIsMarkedApartFromHarmAndStopsAHeldKey() {
        Played played = new Played(Maps.game("@...B"));
        played.capabilities = Capabilities.FULL.withColours(ColourDepth.NONE).withUnicode(false);
        played.keys().shows("@? .?", "TRAP  if E or wait");
        new Played(Maps.game("@.......B"))
                .on(new Keyboard().hold("l", 500).display)
                .shows("That is a trap.");
    }

    @Test
    void aWordThatWouldStrandThePlayerWarnsAndAsks() {
        Game start = Maps.game(ISLAND);
        Game game = Maps.with(
                start, new Hero(5, "swap", List.of(), List.of(), List.of(TrueWords.named("swap")), List.of()));
        new Played(game).keys("c", "s", "w", "a", "p").shows("no way to the door or the key");
        new Played(game)
                .keys("c", "s", "w", "a", "p", "enter", "enter", "l")
                .recorded()
                .shows("Go ahead?");
        new Played(game).keys("c", "s", "w", "a", "p", "enter", "n", "l").recorded("east");
        new Played(game).keys("c", "s", "w", "a", "p", "enter", "y").recorded("cast swap");
    }

    @Test
    void aBoonThatWouldStrandThePlayerWarnsAndAsks() {
        Game game = holding(Maps.game("+!@:."), "", "leap");
        new Played(game).keys("e").shows("East: That would leave no way to the door");
        new Played(game).keys("e", "right").recorded().shows("Go ahead?");
        new Played(game).keys("e", "right", "y").recorded("leap east");
    }

    @Test
    void aKeyThatDoesNothingSaysSo() {
        new Played(Maps.game("@!+")).keys("y").shows("The key y does nothing. Press ? for help.");
        new Played(Maps.game("@!+")).keys("O").shows("Is Caps Lock on?");
        new Played(Maps.game("@!+")).keys("\u0449").shows("another alphabet");
    }

    @Test
    void aBoonWithNoShortcutIsUsedFromItsSlot() {
        Played played = new Played(holding(Maps.game("@R:.."), "", "shove"));
        played.host.keymap = Keymap.of(Map.of("look", List.of("v")));
        played.keys("z", "1", "right").recorded("shove east").shows("z1 shove 1");
    }

    @Test
    void aWordThatWouldBeFatalAsksFirst() {
        Game start = holding(Maps.game("H@:r"), "ae", "leap");
        Game game = Maps.with(start, start.state().withHealth(1));
        new Played(game).keys("c", "a", "r", "e", "enter").recorded().shows("That would kill you.");
    }

    @Test
    void aFloorTooWideForWideTilesHasNarrowOnes() {
        new Played(Maps.game("@..............!+")).keys().shows("@  ·  ·");
        new Played(Maps.game("@...............!+")).keys().shows("@ · ·");
    }
}
