package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.ui.FakeHost;
import keyward.ui.FakeRun;
import keyward.ui.OpenRun;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.FakeDisplay;

/** A game played on a fake display. */
final class Played {
    final FakeHost host = new FakeHost();
    final FakeRun openRun;
    Capabilities capabilities = Capabilities.FULL;
    FakeDisplay display;
    OpenRun last;

    Played(Game game) {
        this(Mode.ORDINARY, game);
    }

    Played(Mode mode, Game game) {
        openRun = new FakeRun(mode, game);
    }

    Played on(FakeDisplay script) {
        display = script;
        last = Screens.play(script, capabilities, host, openRun);
        return this;
    }

    Played keys(String... names) {
        return on(new FakeDisplay().keys(names));
    }

    String screen() {
        return display.lastFrame().toString();
    }

    Played shows(String... texts) {
        for (String text : texts) {
            assertTrue(screen().contains(text), () -> "no \"" + text + "\" in\n" + screen());
        }
        return this;
    }

    Played recorded(String... commands) {
        assertEquals(List.of(commands), openRun.commands());
        return this;
    }
}
