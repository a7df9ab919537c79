package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keyward.grid.Move;
import keyward.rules.Maps;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Turn;
import keyward.run.TurnList;
import keyward.ui.Keymap;
import keyward.ui.Settings;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.FakeDisplay;
import org.junit.jupiter.api.Test;

class ReplayScreenTest {
    /** A route played from a game, taking the first boon offered. */
    static Recording recording(Game start, String route) {
        List<Turn> turns = new ArrayList<>();
        Game game = start;
        for (int i = 0; i < route.length(); i++) {
            char symbol = route.charAt(i);
            turns.add(Maps.turn(
                    game,
                    symbol == 'b' ? new Command.Choose(game.offer().get(0)) : new Command.Go(Move.ofSymbol(symbol))));
            game = turns.get(turns.size() - 1).after();
        }
        return new TurnList(Mode.ORDINARY, start, turns);
    }

    private static final Recording TWO_FLOORS = recording(Maps.game("@.!+", "@..!+"), "EEEbEE");

    private static String watch(FakeDisplay display) {
        Screens.replay(display, Capabilities.FULL, Settings.DEFAULT, Keymap.of(Map.of()), TWO_FLOORS, null);
        return display.lastFrame().toString();
    }

    @Test
    void playsToTheEndByItself() {
        assertTrue(watch(new FakeDisplay()).contains("6/6 the end"));
    }

    @Test
    void stepsBothWays() {
        String screen = watch(new FakeDisplay().keys("right", "right", "left").typeAhead());
        assertTrue(screen.contains("1/6 paused") && screen.contains("Turn 1"), screen);
    }

    @Test
    void jumpsToAFloor() {
        String screen = watch(new FakeDisplay().keys("space", "2").typeAhead());
        assertTrue(screen.contains("4/6 paused") && screen.contains("Floor 2/2"), screen);
    }

    @Test
    void changesSpeed() {
        assertTrue(watch(new FakeDisplay().keys("+", "+", "-", "q").typeAhead()).contains("8/s"));
    }

    @Test
    void filmsAFrameForEveryTurn() {
        List<String> frames = new ArrayList<>();
        Screens.film(TWO_FLOORS, frames::add);
        assertEquals(7, frames.size());
        assertTrue(frames.get(2).contains("take the key"), frames.get(2));
    }
}
