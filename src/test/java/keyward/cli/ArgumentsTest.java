package keyward.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import keyward.cli.common.UsageException;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
    private static List<String> onWindows(String line) {
        return List.of(Arguments.read(new String[0], Map.of("KEYWARD_ARGUMENTS", line), true));
    }

    @Test
    void theWindowsLaunchersLineKeepsEveryCharacter() {
        assertEquals(List.of("--seed", "why?", "*", "ключ!", "'a"), onWindows(" --seed  why?\t* ключ! 'a"));
    }

    @Test
    void quotesGroupAndBackslashesEscapeOnlyQuotes() {
        assertEquals(List.of("--seed=a b", "", "c"), onWindows("--seed=\"a b\" \"\" c"));
        assertEquals(List.of("\\\\pc\\my saves\\", "x"), onWindows("\"\\\\pc\\my saves\\\\\" x"));
        assertEquals(List.of("a\"b", "say \"hi\""), onWindows("a\\\"b \"say \"\"hi\"\"\""));
        assertThrows(UsageException.class, () -> onWindows("--seed \"a b"));
    }

    @Test
    void theLineMeansNothingElsewhere() {
        assertEquals(0, Arguments.read(new String[0], Map.of("KEYWARD_ARGUMENTS", "scores"), false).length);
    }
}
