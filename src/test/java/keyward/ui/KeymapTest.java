package keyward.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.run.Hero;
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
            heart | z      | "heart" is not something that a key can do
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
    void twoEntriesMayNotShareAKey() {
        Map<String, List<String>> entries = new TreeMap<>(Map.of("cast", List.of("q"), "quit", List.of("q")));
        assertEquals(
                "the key \"q\" is bound to both \"cast\" and \"quit\"",
                assertThrows(IllegalArgumentException.class, () -> Keymap.of(entries))
                        .getMessage());
    }

    @Test
    void aBoonsShortcutComesFromTheShippedFileUnlessThePlayerGivesOne() {
        assertEquals(Boons.named("shove"), Keymap.of(Map.of()).boon("v"));
        Keymap keymap = Keymap.of(Map.of("Shove", List.of("p")));
        assertEquals(Boons.named("shove"), keymap.boon("p"));
        assertNull(keymap.boon("v"));
    }

    @Test
    void thePlayersKeyWinsOverEveryDefaultAndEveryControlKeepsAKey() {
        for (Control taken : Control.values()) {
            Keymap keymap = Keymap.of(Map.of("whirl", taken.defaults));
            taken.defaults.forEach(key -> assertEquals(Boons.named("whirl"), keymap.boon(key)));
            for (Control control : Control.values()) {
                assertEquals(control, keymap.control(keymap.first(control)));
            }
        }
    }

    @Test
    void aBoonWhoseShortcutIsTakenIsNamedByItsSlot() {
        Boon leap = Boons.named("leap");
        Hero hero = new Hero(5, "", List.of(Boons.named("shove"), leap), List.of(), List.of(), List.of());
        assertEquals("z2", Keymap.of(Map.of("look", List.of("e"))).first(leap, hero));
        assertEquals(";2", Keymap.of(Map.of("look", List.of("e", "z"))).first(leap, hero));
    }

    @Test
    void theKeysOfAFormerReleasesPlayerAllKeepTheirMeaning() throws IOException {
        Map<String, List<String>> entries = new TreeMap<>();
        JsonParser.parseString(
                        Files.readString(Path.of("src/test/resources/keyward/storage/format1/home/config/keys.json")))
                .getAsJsonObject()
                .asMap()
                .forEach((name, keys) -> entries.put(
                        name,
                        (keys.isJsonArray() ? keys.getAsJsonArray().asList() : List.of(keys))
                                .stream().map(JsonElement::getAsString).toList()));
        Keymap keymap = Keymap.of(entries);
        entries.forEach((name, keys) -> keys.forEach(key -> assertEquals(
                name,
                keymap.boon(key) != null
                        ? keymap.boon(key).id()
                        : keymap.control(key).id())));
        assertEquals(List.of(";"), keymap.keys(Control.BOON));
    }
}
