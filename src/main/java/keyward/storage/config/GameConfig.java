package keyward.storage.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.format.SettingsJson;
import keyward.storage.json.JsonIn;
import keyward.storage.json.Node;
import org.apache.commons.io.IOUtils;

/** {@code game.json}: the shape and difficulty of new runs, and the presets to choose from. */
public final class GameConfig {
    private final Path file;

    GameConfig(Path file) {
        this.file = file;
    }

    /** The default shape and the chosen difficulty. */
    public Generator generator() throws BadFileException {
        Node game = game();
        Node shape = game.find("shape");
        Node choice = game.find("difficulty");
        String name = choice == null ? Difficulty.STANDARD.name() : choice.word();
        Map<String, Difficulty> presets = presets();
        Difficulty chosen = presets.get(name);
        if (chosen == null) {
            throw game.get("difficulty")
                    .is("is " + Printable.quoted(name) + ", but the presets are "
                            + String.join(", ", presets.keySet()));
        }
        return new Generator(shape == null ? Shape.STANDARD : SettingsJson.shape(shape), chosen);
    }

    /** As {@link #generator}, for a run that overrides none of it, so that pieces that do not fit are its fault. */
    public Generator playable() throws BadFileException {
        Generator generator = generator();
        try {
            generator.shape().requireRoom(1);
        } catch (IllegalArgumentException e) {
            throw new BadFileException(file, "shape: " + e.getMessage());
        }
        return generator;
    }

    /** The presets that ship in the jar, with the player's own added or put in their place. */
    public Map<String, Difficulty> presets() throws BadFileException {
        String shipped = "/config/game.json";
        try {
            Map<String, Difficulty> presets =
                    presets(JsonIn.parse(IOUtils.toString(Config.class.getResource(shipped), UTF_8), shipped));
            presets.putAll(presets(game()));
            return presets;
        } catch (IOException e) {
            throw new BadFileException(shipped, e);
        }
    }

    private Node game() throws BadFileException {
        return Config.read(file).only("difficulty", "presets", "shape");
    }

    private static Map<String, Difficulty> presets(Node game) throws BadFileException {
        Map<String, Difficulty> presets = new LinkedHashMap<>();
        presets.put(Difficulty.STANDARD.name(), Difficulty.STANDARD);
        Node listed = game.find("presets");
        for (Node preset : listed == null ? List.<Node>of() : listed.entries()) {
            String name = preset.key.strip().toLowerCase(Locale.ROOT);
            if (name.length() > SettingsJson.LONGEST_NAME) {
                throw preset.is("has a name longer than " + SettingsJson.LONGEST_NAME + " characters");
            }
            presets.put(name, SettingsJson.difficulty(preset.only("health", "monsterPercent", "clockPeriod"), name));
        }
        return presets;
    }
}
