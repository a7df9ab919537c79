package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Whole games through the real launcher, by keys typed into a real terminal. */
@ExtendWith(TmuxCondition.class)
class GameIT {
    private static final Map<Character, List<String>> KEYS = Map.of(
            'N', List.of("Up", "k", "w", "8"),
            'E', List.of("Right", "l", "d", "6"),
            'S', List.of("Down", "j", "s", "2"),
            'W', List.of("Left", "h", "a", "4"),
            '.', List.of(".", "Space", "5", "."));

    private Checkout checkout;

    @BeforeEach
    void checkOut(@TempDir Path scratch) throws Exception {
        checkout = Checkout.built(scratch);
        // Holding its lock keeps the launcher's background job from writing here after the test has ended.
        checkout.sh("mkdir -p 'my game/target/class-data/aside'").clean();
    }

    private Tmux start(String arguments) {
        Tmux tmux = Tmux.shell(checkout.variables());
        tmux.enter("keyward " + arguments);
        tmux.waitFor("? help");
        return tmux;
    }

    @Test
    void aWholeRunIsWonByItsProofsTypedAheadOnEveryKindOfKey() throws Exception {
        Matcher routes = Pattern.compile("\"route\": ?\"([NESW.]+)\"")
                .matcher(checkout.sh("keyward solve --seed 42 --json").clean());
        try (Tmux tmux = start("--seed 42")) {
            int floors = 0;
            while (routes.find()) {
                tmux.waitFor("Floor " + ++floors + "/10");
                String route = routes.group(1);
                tmux.keys(IntStream.range(0, route.length())
                        .mapToObj(i -> KEYS.get(route.charAt(i)).get(i % 4))
                        .toArray(String[]::new));
                if (floors < 10) {
                    tmux.waitFor("Choose a boon");
                    // It passes, so that the slots never fill. Y does nothing but close a missed word.
                    tmux.keys("4", "Enter", "y");
                }
            }
            assertTrue(tmux.waitFor("You escaped 10 floors").contains("0 damage taken"));
            tmux.keys("q");
            tmux.waitFor("[**********]");
            assertEquals("0", tmux.format("#{alternate_on}"));
        }
        assertTrue(checkout.sh("keyward scores").clean().contains("won"));
    }

    @Test
    void aNewcomerSeesTheTitleAndIsNotSentBackToAnAbandonedTutorial() {
        try (Tmux tmux = Tmux.shell(checkout.variables())) {
            tmux.enter("keyward");
            tmux.waitFor("Learn to play");
            tmux.keys("Enter");
            tmux.waitFor("type THE");
            tmux.keys("c", "t", "h", "e", "Enter");
            tmux.waitFor("THE slays a hound");
            tmux.keys("q");
            tmux.waitFor("Continue with");
            tmux.enter("clear; keyward");
            tmux.waitFor("Floor 1/10");
            tmux.keys("q");
            tmux.waitFor("no save was kept");
        }
    }

    @Test
    void aGameIsLostByStandingBesideARat() {
        try (Tmux tmux = start("--load two-by-two")) {
            tmux.keys(".", "5", ".", "5", ".", "5");
            assertTrue(tmux.waitFor("Slain by a rat on floor 1 after 6 turns").contains("Watch the way out"));
        }
    }

    @Test
    void quittingEitherWayRestoresTheTerminalAndTheRunResumes() {
        try (Tmux tmux = start("--seed 42")) {
            for (String quit : List.of("q", "C-c")) {
                tmux.keys(".", quit);
                tmux.waitFor("Continue with");
                assertEquals("0 1 0", tmux.format("#{alternate_on} #{cursor_flag} #{mouse_any_flag}"));
                tmux.enter("clear; stty -a | grep -c -e -echo\\  -e -icanon; echo checked-$?");
                tmux.waitFor("checked-1");
                tmux.enter("clear; keyward");
                tmux.waitFor("Welcome back");
            }
            tmux.waitFor("Turn 2\n");
        }
    }

    @Test
    void theGameSurvivesResizingSuspendingAndNoise() {
        try (Tmux tmux = start("--seed 42")) {
            tmux.resize(40, 10);
            tmux.waitFor("too small");
            tmux.resize(100, 30);
            tmux.waitFor("Turn 0\n");
            tmux.keys("C-z");
            tmux.waitFor("Stopped");
            tmux.enter("fg");
            tmux.waitFor("Turn 0\n");
            tmux.paste("llll....");
            tmux.type("\033[I\033[7~\033[99;9x");
            tmux.keys("C-s", ".", "?");
            tmux.waitFor("Any key closes");
            tmux.keys("Enter");
            tmux.waitFor("Turn 1\n");
        }
    }
}
