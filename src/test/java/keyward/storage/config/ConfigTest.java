package keyward.storage.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Layout;
import keyward.generation.Shape;
import keyward.storage.BadFileException;
import keyward.ui.Control;
import keyward.ui.Keymap;
import keyward.ui.Settings;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    private static final Config SHIPPED = new Config(Path.of(""));

    @TempDir
    Path home;

    private Config with(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("config")).resolve(name), text);
        return new Config(home);
    }

    @Test
    void theShippedFilesAndNoFilesBothGiveTheDefaults() throws Exception {
        for (Config config : List.of(SHIPPED, new Config(home))) {
            assertEquals(Generator.STANDARD, config.game().generator());
            for (Control control : Control.values()) {
                assertEquals(
                        Keymap.of(Map.of()).keys(control),
                        config.keys(Keymap::of).keys(control));
            }
        }
        for (Control control : Control.values()) {
            assertTrue(SHIPPED.keys(Map::copyOf).containsKey(control.id()), control.id());
        }
        assertEquals(
                Settings.DEFAULT.entries(),
                new Config(home).settings().read(Settings::of, warning -> {}).entries());
    }

    @Test
    void aShippedPresetCanBeChosenWithoutBeingCopied() throws Exception {
        Difficulty harsh = with("game.json", "{\"difficulty\": \"Harsh\"}")
                .game()
                .generator()
                .difficulty();
        assertEquals(SHIPPED.game().presets().get("harsh"), harsh);
        assertTrue(harsh.health() < Difficulty.STANDARD.health());
    }

    @Test
    void aPlayersOwnPresetAndShapeAreRead() throws Exception {
        Generator generator = with("game.json", """
                {"difficulty": "mine", "presets": {"mine": {"health": 20, "monsterPercent": 50, "clockPeriod": 0}},
                 "shape": {"size": 12, "monsters": 3, "floors": 2, "layout": "Caves", "density": "0.2-0.3"}}
                """).game().generator();
        assertEquals(new Difficulty("mine", 20, 50, 0), generator.difficulty());
        assertEquals(generator.difficulty(), new Config(home).game().presets().get("mine"));
        assertEquals(generator, new Config(home).game().playable());
        assertEquals(
                new Shape(new Shape.Size(12, 12), 3, 2, Layout.CAVES, new Shape.Density(0.2, 0.3), false),
                generator.shape());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.json     | {"difficulty": "hard"}                  | difficulty is "hard", but the presets are
            game.json     | {"dificulty": "harsh"}                  | unknown field "dificulty"
            game.json     | {"presets": {"x": {"health": 0}}}       | presets.x: health must be from 1
            game.json     | {"shape": {"size": "5000"}}             | shape.size: a floor's size must be
            game.json     | {"shape": {"unproved": "yes"}}          | shape.unproved must be true or false
            game.json     | {"presets": {"a-name-too-long-to-show": {}}} | longer than 20
            game.json     | {"shape": {"size": 2, "monsters": 5}}   | shape: 5 monsters do not fit
            game.json     | {} {}                                   | more after the closing }
            keys.json     | {"north": "k", "look": "k"}             | "k" is bound to both "north" and "look"
            keys.json     | {"dance": ["z"]}                        | "dance" is not something
            keys.json     | {"look": "z", "LOOK": "y"}              | LOOK is given twice
            """)
    void aMistakeNamesTheFileAndTheEntry(String name, String text, String cause) throws Exception {
        Config config = with(name, text);
        String message = assertThrows(BadFileException.class, () -> {
                    config.game().playable();
                    config.keys(Keymap::of);
                })
                .getMessage();
        assertTrue(message.startsWith(home.resolve("config").resolve(name) + ": ") && message.contains(cause), message);
    }

    @Test
    void theDocumentedExamplesWorkAndTheStandardNumbersAreTrue() throws Exception {
        String page = Files.readString(Path.of("docs/config.md"));
        String[] parts = page.split("```(json)?", -1);
        assertEquals(3, with("game.json", parts[1]).game().generator().shape().floors());
        assertEquals(
                Control.EXPLORE, with("keys.json", parts[3]).keys(Keymap::of).control("tab"));
        assertTrue(page.contains("`health` | " + Difficulty.STANDARD.health() + " |"));
        assertTrue(page.contains("`monsterPercent` | " + Difficulty.STANDARD.monsterPercent() + " |"));
        assertTrue(page.contains("`clockPeriod` | " + Difficulty.STANDARD.clockPeriod() + " |"));
    }

    @Test
    void settingsAndHintsAreKept() throws Exception {
        Map<String, String> light =
                Settings.DEFAULT.with(Settings.Setting.THEME, "light").entries();
        new Config(home).settings().write(light, Settings::of);
        new Config(home).hints().add("water");
        assertEquals(
                light,
                new Config(home).settings().read(Settings::of, warning -> {}).entries());
        assertTrue(new Config(home).hints().read().contains("water"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "\0\0\0\0"})
    void anEmptyFileMeansDefaults(String text) throws Exception {
        assertEquals(Shape.STANDARD, with("game.json", text).game().playable().shape());
        assertEquals(Map.of(), with("keys.json", text).keys(Map::copyOf));
        assertEquals(Map.of(), with("settings.json", text).settings().read(Map::copyOf, Assertions::fail));
    }

    @Test
    void aWrongSettingCostsOnlyItselfAndADamagedFileIsNotOverwritten() throws Exception {
        List<String> warnings = new ArrayList<>();
        Config config = with("settings.json", "{\"theme\": \"light\", \"glyphs\": \"runic\"}");
        assertEquals(
                Settings.DEFAULT.with(Settings.Setting.THEME, "light").entries(),
                config.settings().read(Settings::of, warnings::add).entries());
        config = with("settings.json", "{\"theme\": \"li");
        config.settings()
                .write(config.settings().read(Settings::of, warnings::add).entries(), Settings::of);
        assertTrue(warnings.get(0).contains("glyphs") && warnings.get(1).contains("settings.json"), "" + warnings);
        assertEquals("{\"theme\": \"li", Files.readString(home.resolve("config/settings-kept.json")));
    }

    @Test
    void wordsAreAddedAndRemoved() throws Exception {
        with("words-added.txt", "Zzyzx\r\nnot a word\n");
        List<String> warnings = new ArrayList<>();
        Dictionary dictionary = with("words-removed.txt", "rat").dictionary(warnings::add);
        assertTrue(dictionary.contains("zzyzx"));
        assertFalse(dictionary.contains("rat"));
        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).contains("words-added.txt: skipped 1 line (line 2"), warnings.get(0));
    }
}
