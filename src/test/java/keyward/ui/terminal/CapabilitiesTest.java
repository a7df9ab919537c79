package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapabilitiesTest {
    @ParameterizedTest
    @CsvSource({
        "TERM=xterm-256color COLORTERM=truecolor LANG=en_GB.UTF-8, TRUECOLOR, true, true",
        "TERM=tmux-256color LC_CTYPE=C.utf8 LANG=C, ANSI256, true, true",
        "TERM=screen-256color COLORTERM=24bit, ANSI256, false, true",
        "TERM=linux LC_ALL=C LANG=C.UTF-8, ANSI16, false, true",
        "TERM=xterm NO_COLOR= LC_ALL= LANG=C.UTF-8, ANSI16, true, true",
        "TERM=xterm COLORTERM=truecolor NO_COLOR=1, NONE, false, true",
        "TERM=vt100, NONE, false, true",
        "TERM=dumb, NONE, false, false",
        "LANG=C, NONE, false, false",
        "OS=Windows_NT, TRUECOLOR, true, true"
    })
    void theEnvironmentDecides(String variables, ColourDepth colours, boolean unicode, boolean fullScreen) {
        Map<String, String> environment = Arrays.stream(variables.split(" "))
                .map(variable -> variable.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertEquals(
                new Capabilities(colours, unicode, fullScreen, variables.contains("TERM=linux")),
                Capabilities.from(environment));
    }
}
