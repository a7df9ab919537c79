package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import keyward.e2e.Tmux;
import keyward.e2e.TmuxCondition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives {@link Echo} from a shell in a real terminal. */
@ExtendWith(TmuxCondition.class)
class TerminalIT {
    private static final String READY = "size 80x24";
    private static final String MODES = "#{alternate_on} #{mouse_any_flag} #{wrap_flag}";
    private static final String ECHO = "\"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "
            + "-XX:-UsePerfData --enable-native-access=ALL-UNNAMED " + Echo.class.getName();

    private static Tmux shell() {
        Tmux tmux = Tmux.shell(Map.of("CLASSPATH", System.getProperty("java.class.path")));
        tmux.enter("before=$(stty -g); clear");
        return tmux;
    }

    /** The trailing command keeps bash from mending the modes itself. */
    private static Tmux start(String prefix) {
        Tmux tmux = shell();
        tmux.enter(prefix + " " + ECHO + "; after=$(stty -g)");
        tmux.waitFor(READY);
        return tmux;
    }

    private static ProcessHandle program(Tmux tmux) {
        return ProcessHandle.of(tmux.pid()).orElseThrow().children().findFirst().orElseThrow();
    }

    private static void assertRestored(Tmux tmux) {
        tmux.enter("[ \"$before\" = \"${after-$(stty -g)}\" ]; echo \"modes=$?.\"");
        tmux.waitFor("modes=0.");
        assertEquals("0 0 1 1", tmux.format(MODES + " #{cursor_flag}"));
        assertFalse(tmux.capture().contains(READY));
    }

    @Test
    void keysMouseAndPasteArriveAndNothingElseDoes() {
        try (Tmux tmux = start("")) {
            assertEquals("1 1 0 2,1", tmux.format(MODES + " #{cursor_x},#{cursor_y}"));
            tmux.keys("a", "Up", "C-c", "C-s", "C-q", "C-v", "Enter", "BTab", "Escape", "KP5");
            tmux.type("\033[I\033OA\033[E\033[?62;4cé");
            tmux.waitFor("got: a up ctrl-c ctrl-s ctrl-q ctrl-v enter shift-tab esc 5 up center é\n");
            tmux.type("\033[");
            tmux.type("B\033[<0;5;7M\033[<0;5;7mw");
            tmux.waitFor("k[x=4, y=6, button=LEFT] Wake[]");
            assertTrue(tmux.capture().contains("é down Cli"));
            tmux.paste("q!x");
            tmux.waitFor("Paste[text=q!x]");
            tmux.keys("q");
            String screen = tmux.waitFor("ended: q");
            assertFalse(screen.contains("WARN"), screen);
            assertRestored(tmux);
        }
    }

    @Test
    void keysTypedBeforeItOpensAreKept() {
        try (Tmux tmux = shell()) {
            tmux.enter("echo wait$((1))ing; sleep 0.2; " + ECHO);
            tmux.waitFor("wait1ing");
            tmux.type("ab\r\033[Ac");
            tmux.waitFor("got: a b enter up c\n");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TERM=xterm-256color COLORTERM=truecolor, 38;2;255;32;16m, é·日本|",
        "TERM=tmux-256color, 38;5;196m, é·日本|",
        "TERM=screen LC_ALL=C, 91m, e.? ? |",
        "TERM=linux NO_COLOR=1, [1mé, é·日本|"
    })
    void drawsWhatEachTerminalCanShow(String environment, String colour, String text) {
        try (Tmux tmux = start(environment)) {
            List<String> rows = tmux.waitFor("#").lines().toList();
            assertEquals(text, rows.get(1));
            assertEquals(" ".repeat(79) + "#", rows.get(23));
            assertTrue(tmux.captureStyled().contains(colour), tmux.captureStyled());
        }
    }

    @Test
    void suspendsAndComesBack() {
        try (Tmux tmux = shell()) {
            tmux.enter(ECHO);
            tmux.waitFor(READY);
            long pid = program(tmux).pid();
            List<Runnable> stops = List.of(() -> tmux.keys("C-z"), () -> Tmux.signal("TSTP", pid));
            String log = "got:";
            for (Runnable stop : stops) {
                stop.run();
                tmux.waitFor("Stopped");
                assertRestored(tmux);
                tmux.enter("clear; fg");
                tmux.waitFor(READY);
                assertEquals("1 1 0", tmux.format(MODES));
                tmux.keys("a");
                log += " a";
                tmux.waitFor(log + "\n");
            }
            Tmux.signal("STOP", pid);
            tmux.waitFor("Stopped");
            tmux.enter("clear; fg");
            tmux.waitUntil("a redraw", () -> tmux.capture().matches("(?s)" + READY + ".*got: a a\\s+#\\s*"));
            tmux.keys("C-z");
            tmux.waitFor("Stopped");
            tmux.enter("kill %1");
            tmux.waitFor("ended: Closed[]");
        }
    }

    @Test
    void ctrlZWithNoShellToReturnToGoesOn() {
        var environment = Map.of("CLASSPATH", System.getProperty("java.class.path"));
        try (Tmux tmux = Tmux.start(environment, List.of("sh", "-c", "exec " + ECHO))) {
            tmux.waitFor(READY);
            tmux.type("\032a");
            tmux.waitFor("got: a\n");
            tmux.keys("q");
            assertEquals(0, tmux.waitForExit());
        }
    }

    @Test
    void aStormOfResizesEndsOnTheLastSizeAndThenAllIsQuiet(@TempDir Path folder) throws IOException {
        try (Tmux tmux = start("")) {
            for (int i = 0; i < 30; i++) {
                tmux.resize(1 + i * 37 % 120, 1 + i * 11 % 40);
            }
            tmux.resize(61, 17);
            tmux.waitFor("size 61x17");
            tmux.waitFor("\n" + " ".repeat(60) + "#\n");
            Tmux.pause(400);
            Path output = Files.createFile(folder.resolve("output"));
            tmux.run("pipe-pane", "cat > " + Tmux.quote(List.of(output.toString())));
            ProcessHandle program = program(tmux);
            Duration before = program.info().totalCpuDuration().orElseThrow();
            Tmux.pause(1000);
            Duration used = program.info().totalCpuDuration().orElseThrow().minus(before);
            assertTrue(used.toMillis() <= 20, used.toString());
            assertEquals(0, Files.size(output));
            tmux.keys("a");
            tmux.waitUntil("the next frame in the file", () -> output.toFile().length() > 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP", "INT"})
    void aSignalArrivesAsClosed(String signal) {
        try (Tmux tmux = start("")) {
            Tmux.signal(signal, program(tmux).pid());
            tmux.waitFor("ended: Closed[]");
            assertRestored(tmux);
        }
    }

    /** With hang-ups ignored, only the end of input tells the program. */
    @ParameterizedTest
    @ValueSource(strings = {"", "trap '' HUP;"})
    void aClosedTerminalArrivesAsClosedAndLeavesNoProcess(String prefix, @TempDir Path folder) throws IOException {
        Path errors = folder.resolve("errors");
        ProcessHandle program;
        try (Tmux tmux = start(prefix + " 2>" + Tmux.quote(List.of(errors.toString())))) {
            program = program(tmux);
        }
        // An orphan may stay a zombie, which has no command.
        for (int i = 0; i < 500 && program.info().command().isPresent(); i++) {
            Tmux.pause(20);
        }
        assertFalse(program.info().command().isPresent());
        assertEquals("ended: Closed[]\n", Files.readString(errors));
    }

    @ParameterizedTest
    @CsvSource({"!, asked to fail", "x, shell>"})
    void aCrashOrAnExitRestoresTheTerminal(String key, String shown) {
        try (Tmux tmux = start("")) {
            tmux.type(key);
            tmux.waitUntil(
                    "the end",
                    () -> ProcessHandle.of(tmux.pid()).orElseThrow().children().count() == 0);
            tmux.waitFor(shown);
            assertRestored(tmux);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TERM=dumb, TERM is dumb or not set",
        "</dev/null, standard input is not a terminal",
        ">/dev/null, standard output is not a terminal"
    })
    void noTerminalPointsToPlain(String prefix, String cause) {
        try (Tmux tmux = shell()) {
            tmux.enter(prefix + " " + ECHO);
            String screen = tmux.waitFor("ended:").replace("\n", "");
            assertTrue(screen.contains(cause), screen);
            assertTrue(screen.contains("--plain"), screen);
        }
    }

    @Test
    void pipedDataIsLeftAloneAndKeysStillWork() {
        try (Tmux tmux = shell()) {
            tmux.enter("echo qdata | " + ECHO + " piped; after=$(stty -g)");
            tmux.waitFor(READY + " qdata");
            tmux.keys("Up", "Escape", "C-c");
            tmux.waitFor("got: up esc ctrl-c\n");
            tmux.keys("q");
            tmux.waitFor("ended: q");
            assertRestored(tmux);
        }
    }
}
