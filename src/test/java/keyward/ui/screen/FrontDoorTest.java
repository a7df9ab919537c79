package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.rules.Maps;
import keyward.run.Mode;
import keyward.ui.FakeHost;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.FakeDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The title screen, and managing saves from the menu. */
class FrontDoorTest {
    private static OpenRun welcome(FakeDisplay display) {
        return Screens.welcome(display, Capabilities.FULL, new FakeHost());
    }

    @Test
    void theTutorialIsOneKeyFromTheTitle() {
        assertTrue(welcome(new FakeDisplay().keys("enter")).run().mode().practice());
        assertEquals(Mode.ORDINARY, welcome(new FakeDisplay().keys("n")).run().mode());
        assertEquals(
                Mode.ORDINARY,
                welcome(new FakeDisplay().keys("down", "enter")).run().mode());
        assertNull(welcome(new FakeDisplay().keys("q")));
    }

    @ParameterizedTest
    @CsvSource({"80, 24", "64, 20"})
    void aWordRunsThroughTheMonstersAndComesToRest(int width, int height) {
        FakeDisplay display = new FakeDisplay(width, height).keys("x");
        assertNull(welcome(display));
        assertTrue(display.frames().get(0).toString().contains("@  t  ·  r  ·  a"));
        String last = display.lastFrame().toString();
        assertTrue(last.contains("@  T  H  R  E  A  D") && last.contains("Quit"), last);
        assertTrue(last.contains("a toad, a rat and an archer"), last);
    }

    private static Played managing(Host.Entry.Kind kind, String keys) {
        Played played = new Played(Maps.game("@!+"));
        played.host.entries = List.of(
                new Host.Entry("sample", "", Host.Entry.Kind.SAMPLE, ""), new Host.Entry("old", "floor 2", kind, "ab"));
        return played.keys(("esc 9 enter " + keys).split(" "));
    }

    @Test
    void savesAreLabelledAndRenamedFromTheMenu() {
        assertEquals(
                "hi",
                managing(Host.Entry.Kind.FINISHED, "enter h i enter").openRun.label());
        assertEquals(
                List.of("label old ac", "rename old x"),
                managing(Host.Entry.Kind.FINISHED, "2 enter enter backspace c enter enter 2 enter x enter").host.edits);
    }

    @Test
    void deletingAnUnfinishedRunAsksFirst() {
        assertEquals(List.of("delete old"), managing(Host.Entry.Kind.FINISHED, "2 enter 3 enter").host.edits);
        assertEquals(List.of(), managing(Host.Entry.Kind.UNFINISHED, "2 enter 3 enter enter").host.edits);
        assertEquals(List.of("delete old"), managing(Host.Entry.Kind.UNFINISHED, "2 enter 3 enter 2 enter").host.edits);
    }
}
