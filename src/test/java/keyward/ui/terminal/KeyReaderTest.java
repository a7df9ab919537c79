package keyward.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these scripts, § is Esc and each ¦ is a pause of 20 ms. */
class KeyReaderTest {
    private static final class Script implements KeySource {
        private final String text;
        private int at;
        private long millis;

        Script(String text) {
            this.text = text.replace('§', '\033');
        }

        @Override
        public int read(char[] buffer) {
            await(Integer.MAX_VALUE);
            int count = 0;
            while (count < buffer.length && at < text.length() && text.charAt(at) != '¦') {
                buffer[count++] = text.charAt(at++);
            }
            return count == 0 ? -1 : count;
        }

        @Override
        public boolean await(int patience) {
            for (int left = patience; text.startsWith("¦", at); left -= 20) {
                if (left < 20) {
                    return false;
                }
                at++;
                millis += 20;
            }
            return true;
        }
    }

    private static List<Input> inputs(String text) throws IOException {
        Script script = new Script(text);
        KeyReader reader = new KeyReader(script, () -> script.millis, report -> {});
        List<Input> inputs = new ArrayList<>();
        for (Input input = reader.next(); !(input instanceof Input.Closed); input = reader.next()) {
            inputs.add(input);
        }
        return inputs;
    }

    private static String names(String text) throws IOException {
        return String.join(" ", inputs(text).stream().map(Echo::describe).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aA? é😀5 | a A ? space é 😀 5
            §[A§[B§[C§[D | up down right left
            §OA§OB§OC§OD | up down right left
            §[1;2A§[1;5D§[1;8C§[a§Od | shift-up ctrl-left ctrl-alt-shift-right shift-up ctrl-left
            §[H§OH§[1~§[7~§[7$ | home home home home shift-home
            §[F§OF§[4~§[8~§[8^ | end end end end ctrl-end
            §[5~§[6~§[2~§[3~§[Z§[1;2Z | pageup pagedown insert delete shift-tab shift-tab
            §[E§OE§[G | center center center
            §Op§Oq§Ou§Oy§OM§On§Ok | 0 1 5 9 enter . +
            §OP§[[A§[[E§[24~ | f1 f1 f5 f12
            §x§§§[A§ | alt-x esc esc up esc
            §¦[¦A | up
            §O¦¦¦¦A | up
            §¦¦x | esc x
            §[1;§[A | up
            §]11;rgb§[A | up
            """)
    void keysHaveOneNameOnEveryTerminal(String sent, String expected) throws IOException {
        assertEquals(expected, names(sent));
    }

    @Test
    void controlKeysAreKeys() throws IOException {
        assertEquals(
                "ctrl-c ctrl-s enter enter tab backspace backspace ctrl-space ctrl-c",
                names("\003\023\r\n\t\b\177\000§[1\003"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "§[I",
                "§[O",
                "§[?62;4c",
                "§[12;40R",
                "§[?2004;1$y",
                "§[97;5u",
                "§[99~",
                "§[25~",
                "§[201~",
                "§[27;5;106~",
                "§[99999999999999999999999999A",
                "§]11;rgb:0/0/0\007",
                "§P>|tmux 3.3§\\",
                "§_Gi=1;OK§\\",
                "§[<0;5;7m",
                "§[<32;5;7M",
                "§[<0;0;0M",
                "§[M#hj",
                "§[1;¦¦¦¦¦¦¦¦¦¦¦¦¦¦",
                "\uFFFD\u009B"
            })
    void otherSequencesLeaveNoKeyBehind(String sent) throws IOException {
        assertEquals("a b", names("a" + sent + "b"));
    }

    @Test
    void theMouseClicksAndScrolls() throws IOException {
        assertEquals(
                List.of(
                        new Input.Click(299, 0, Input.Button.LEFT),
                        new Input.Click(1, 2, Input.Button.RIGHT),
                        new Input.Scroll(1, 2, -1),
                        new Input.Scroll(1, 2, 1),
                        new Input.Click(0, 1, Input.Button.MIDDLE)),
                inputs("§[<0;300;1M§[<18;2;3M§[<64;2;3M§[<65;2;3M§[M!!\""));
    }

    @Test
    void aPasteIsOneInputWithNoControlCodes() throws IOException {
        assertEquals("a Paste[text=hj\nk\n[Al] b", names("a§[200~hj\r\nk\r¦¦§[A\003l§§[20¦1~b"));
    }

    @Test
    void aHugePasteIsCutAndOneWithNoEndGivesUp() throws IOException {
        assertEquals(
                List.of(new Input.Paste("j".repeat(Input.Paste.LIMIT)), new Input.Key("b", 0)),
                inputs("§[200~" + "j".repeat(1_000_000) + "§[201~b"));
        assertEquals("Paste[text=jj] b", names("§[200~jj" + "¦".repeat(101) + "b"));
    }

    @Test
    void aKeyCarriesTheTimeItArrived() throws IOException {
        assertEquals(List.of(new Input.Key("a", 0), new Input.Key("b", 0), new Input.Key("c", 60)), inputs("ab¦¦¦c"));
    }

    @Property(seed = "1", tries = 500)
    void afterAnyNoiseAndAPauseKeysWorkAgain(
            @ForAll
                    @StringLength(max = 30)
                    @Chars({'§', '[', 'O', ']', 'M', '<', ';', '1', '2', '~', '$', 'A', '\\', '\r', '¦', '\uDC00'})
                    String noise)
            throws IOException {
        assertTrue(names(noise + "¦".repeat(30) + "z§[A").endsWith("z up"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "Up", "ab", "shift-a", "ctrl-A", "ctrl-i", "ctrl-z", "shift-ctrl-up", "alt-["})
    void aNameThatNoKeyHasIsInvalid(String name) {
        assertFalse(Input.Key.isValidName(name));
    }
}
