package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: pipes, locales, memory and terminals. */
class CliIT {
    private static final String ENDLESS = " --count 1000000000000 --depth 1";

    private final Checkout checkout;

    CliIT(@TempDir Path scratch) throws Exception {
        checkout = Checkout.built(scratch);
    }

    @Test
    void aClosedPipeStopsAnEndlessJobQuietly() throws Exception {
        for (String job : List.of("generate --seed 1", "search")) {
            String script = "{ keyward " + job + ENDLESS + "; echo $? > status; } | head -n 1 > first; cat status";
            assertEquals("0\n", checkout.sh(script).clean());
        }
    }

    /** Where the C library has its translations, a closed pipe is reported in Spanish. */
    @Test
    void aClosedPipeIsQuietInAnyLanguage() throws Exception {
        String job = "LANGUAGE=es LANG=C.UTF-8 keyward generate --seed 1" + ENDLESS;
        assertEquals(
                "0\n",
                checkout.sh("{ " + job + "; echo $? > status; } | head -n 1 > first; cat status")
                        .clean());
    }

    @Test
    void aFullDiskIsAnError() throws Exception {
        Checkout.Result result = checkout.sh("keyward generate --seed 1" + ENDLESS + " > /dev/full");
        assertEquals(
                new Checkout.Result(2, "", "keyward: cannot write to standard output: No space left on device\n"),
                result);
    }

    @Test
    void aSeedInAnyScriptIsTheSameUnderAnyLocaleOrIsRefused() throws Exception {
        String generate = " generate --seed 'ключ 鍵' --depth 1 --unproved";
        String expected = checkout.sh("LANG=C.UTF-8 keyward" + generate).clean();
        assertTrue(expected.contains("ключ 鍵"), expected);
        for (String locale : List.of("LANG=C", "LC_ALL=POSIX", "LANG=xx_XX.UTF-8")) {
            assertEquals(expected, checkout.sh(locale + " keyward" + generate).clean(), locale);
        }
        Checkout.Result bare =
                checkout.sh("LANG=C \"$JAVA_HOME/bin/java\" -jar 'my game/target/keyward.jar'" + generate);
        assertTrue(
                bare.out().equals(expected) || (bare.status() == 2 && bare.err().contains("UTF-8 locale")), bare.err());
        assertEquals(
                2,
                checkout.sh("keyward generate --seed \"$(printf 'caf\\351')\"").status());
    }

    @Test
    void aLongJobStreamsInASmallHeapAndShowsNoBarOnAPipe() throws Exception {
        String count = checkout.sh("""
                export TERM=xterm KEYWARD_JAVA_OPTS='-Xmn8m -Xmx32m'
                keyward generate --seed 1 --count 200000 --unique --unproved --size 5x6 --threads 2 | wc -l
                """).clean();
        assertEquals("200000", count.strip());
    }

    @Test
    @ExtendWith(TmuxCondition.class)
    void aLongJobShowsABarOnATerminal() {
        try (Tmux tmux =
                Tmux.start(checkout.variables(), List.of("sh", "-c", "keyward search" + ENDLESS + " > ~/seeds"))) {
            assertTrue(tmux.waitFor("min left").contains("[--------------------] 0%"));
            tmux.keys("C-c");
            tmux.waitForExit();
        }
    }

    @Test
    void theCommonestStartsLoadNoPicocli() throws Exception {
        String loads = checkout.sh("KEYWARD_JAVA_OPTS=-Xlog:class+load keyward --seed 42")
                .out();
        assertTrue(loads.contains("keyward.cli.play.Launch "));
        assertFalse(loads.contains("picocli"));
    }

    @Test
    void theLargestFloorPlaysWithTheSettingsForPlay() throws Exception {
        checkout.sh("echo wait | keyward --plain --seed 1 --size 1000 --monsters 10000 --floors 1 --unproved")
                .clean();
        try (var saves = Files.list(checkout.root().resolve("saves"))) {
            assertTrue(saves.anyMatch(save -> save.toFile().length() > 1_000_000));
        }
    }
}
