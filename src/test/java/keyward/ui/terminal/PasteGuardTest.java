package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PasteGuardTest {
    /** A console that gives one character at a time. Each {@code |} in its script is a pause of 30 ms. */
    private static final class Typist implements KeySource {
        private final String script;
        private int at;

        Typist(String script) {
            this.script = script;
        }

        @Override
        public int read(char[] buffer) {
            while (script.startsWith("|", at)) {
                at++;
            }
            if (at == script.length()) {
                return -1;
            }
            buffer[0] = script.charAt(at++);
            return 1;
        }

        @Override
        public boolean await(int millis) {
            return !script.startsWith("|".repeat(millis / 30 + 1), at);
        }
    }

    private static List<String> inputs(String script) throws IOException {
        KeyReader reader = new KeyReader(new PasteGuard(new Typist(script)), () -> 0, report -> {});
        List<String> inputs = new ArrayList<>();
        for (Input input = reader.next(); !(input instanceof Input.Closed); input = reader.next()) {
            inputs.add(input instanceof Input.Paste paste ? "<" + paste.text() + ">" : ((Input.Key) input).name());
        }
        return inputs;
    }

    @Test
    void textThatComesAtOnceIsOnePasteEvenInPieces() throws IOException {
        assertEquals(List.of("k", "<hello\nworld>", "j"), inputs("k|hello\r|world||j"));
    }

    @Test
    void heldKeysArrowsAndCtrlCStayKeys() throws IOException {
        assertEquals(List.of("l", "l", "l", "up", "up", "ctrl-c"), inputs("l|l|l|\033[A\033[A|\003"));
    }
}
