package keyward.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import keyward.run.Boon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeymapTest {
    @Test
    void arrowsViKeysWasdAndNumpadAllWorkAtOnce() {
        Keymap keymap = Keymap.of(Map.of());
        for (String key : List.of("left", "h", "a", "4")) {
            assertEquals(Control.WEST, keymap.control(key));
        }
    }

    @Test
    void anEntryReplacesThatControlsKeysAsPeopleTypeThem() {
        Keymap keymap = Keymap.of(Map.of("Cast", List.of("Ctrl+X", "Z")));
        assertEquals(List.of("ctrl-x", "Z"), keymap.keys(Control.CAST));
        assertNull(keymap.control("c"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cast | q       | the key "q" is bound to both "cast" and "quit"
            cats | z       | "cats" is not something that a key can do
            cast | hyper-z | "cast" lists "hyper-z", which is not a key that can be bound
            cast | ctrl-c  | "cast" lists "ctrl-c", which is not a key that can be bound
            """)
    void aMistakeNamesItsEntry(String control, String key, String message) {
        assertEquals(
                message,
                assertThrows(IllegalArgumentException.class, () -> Keymap.of(Map.of(control, List.of(key))))
                        .getMessage());
    }

    @Test
    void everyActionBoonHasAControl() {
        for (Boon boon : Boon.values()) {
            if (boon.uses() > 0) {
                assertEquals(boon, Control.of(boon).boon());
            }
        }
    }
}
