package keyward.storage.config;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.Disk;
import keyward.storage.format.SettingsJson;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import keyward.words.Dictionary;

/** The files in a home folder's {@code config/}. Each is read when asked for, and one that is missing means defaults. */
public final class Config {
    private static final String GAME = "game.json";
    private static final String SETTINGS = "settings.json";
    private static final String HINTS = "hints-seen.txt";
    private static final int MAX_KEYS = 100;

    private final Path folder;
    private boolean settingsFaulty;

    public Config(Path home) {
        folder = home.resolve("config");
    }

    /** The default shape and the chosen difficulty. */
    public Generator generator() throws BadFileException {
        Node game = game();
        Node shape = game.find("shape");
        Node choice = game.find("difficulty");
        String name = choice == null ? Difficulty.STANDARD.name() : choice.word();
        Map<String, Difficulty> presets = presets(game);
        Difficulty chosen =
                presets.containsKey(name) ? presets.get(name) : presets().get(name);
        if (chosen == null) {
            throw game.get("difficulty")
                    .is("is " + Printable.quoted(name) + ", but the presets are "
                            + String.join(", ", presets().keySet()));
        }
        return new Generator(shape == null ? Shape.STANDARD : SettingsJson.shape(shape), chosen);
    }

    /** As {@link #generator}, for a run that overrides none of it, so that pieces that do not fit are its fault. */
    public Generator playable() throws BadFileException {
        Generator generator = generator();
        try {
            generator.shape().requireRoom(1);
        } catch (IllegalArgumentException e) {
            throw new BadFileException(folder.resolve(GAME), "shape: " + e.getMessage());
        }
        return generator;
    }

    /** The presets that ship in the jar, with the player's own added or put in their place. */
    public Map<String, Difficulty> presets() throws BadFileException {
        String shipped = "/config/" + GAME;
        Map<String, Difficulty> presets = new LinkedHashMap<>();
        try (InputStream in = Config.class.getResourceAsStream(shipped)) {
            if (in != null) {
                presets.putAll(presets(JsonIn.parse(Disk.text(Disk.bytes(in)), shipped)));
            }
        } catch (IOException e) {
            throw new BadFileException(shipped, e);
        }
        presets.putAll(presets(game()));
        return presets;
    }

    private Node game() throws BadFileException {
        return read(GAME).only("difficulty", "presets", "shape");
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

    /** Gives each control's keys to a function that refuses a mistake with an {@link IllegalArgumentException}. */
    public <T> T keys(Function<Map<String, List<String>>, T> meaning) throws BadFileException {
        Node file = read("keys.json");
        Map<String, List<String>> entries = new LinkedHashMap<>();
        for (Node entry : file.entries()) {
            List<String> keys = new ArrayList<>();
            for (Node key : entry.type == Node.Type.ARRAY ? entry.items(MAX_KEYS) : List.of(entry)) {
                keys.add(key.text());
            }
            entries.put(entry.key, keys);
        }
        return file.checked(() -> meaning.apply(entries));
    }

    /** As {@link #keys}, for the display's settings. These never stop the game: what is wrong takes its default. */
    public <T> T settings(Function<Map<String, String>, T> meaning, Consumer<String> warnings) {
        Map<String, String> entries = new LinkedHashMap<>();
        try {
            Node file = read(SETTINGS);
            for (Node entry : file.entries()) {
                try {
                    String value = entry.type == Node.Type.BOOLEAN ? entry.literal : entry.text();
                    var unused = file.checked(() -> meaning.apply(Map.of(entry.key, value)));
                    entries.put(entry.key, value);
                } catch (BadFileException e) {
                    settingsFaulty = true;
                    warnings.accept("A setting was passed over. " + e.getMessage());
                }
            }
        } catch (BadFileException e) {
            settingsFaulty = true;
            warnings.accept("Your settings were not used. " + e.getMessage());
        }
        return meaning.apply(entries);
    }

    /** A file that could not be used is first moved aside, as the player may want to mend it. */
    public void keepSettings(Map<String, String> entries) throws BadFileException {
        JsonOut out = JsonOut.pretty().object(null);
        entries.forEach(out::put);
        Path file = folder.resolve(SETTINGS);
        try {
            if (settingsFaulty && Files.exists(file)) {
                Files.move(file, Disk.freeName(file, "-kept"));
            }
            settingsFaulty = false;
            Disk.replace(file, List.of(out.end() + "\n"));
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** The shipped dictionary with the player's changes. What a list has besides words is summed up in one warning. */
    public Dictionary dictionary(Consumer<String> warnings) throws BadFileException {
        Path added = folder.resolve("words-added.txt");
        try {
            return Dictionary.shipped()
                    .with(words(added, warnings), words(folder.resolve("words-removed.txt"), warnings));
        } catch (IllegalArgumentException e) {
            throw new BadFileException(added, String.valueOf(e.getMessage()));
        }
    }

    private static List<String> words(Path file, Consumer<String> warnings) throws BadFileException {
        return Files.exists(file) ? WordListFile.read(file, warnings).words() : List.of();
    }

    /** The hints that this player has been shown. If the list cannot be read, they are shown again. */
    public List<String> hintsSeen() {
        try {
            return Files.readAllLines(folder.resolve(HINTS));
        } catch (IOException e) {
            return List.of();
        }
    }

    public void markSeen(String hint) {
        try {
            Disk.appendLine(folder.resolve(HINTS), hint);
        } catch (IOException e) {
            // The worst that follows is that the hint is shown again next time.
        }
    }

    private Node read(String name) throws BadFileException {
        Path file = folder.resolve(name);
        // Trimming also drops the zeros that a power cut can leave in place of a file's text.
        String text = Files.exists(file) ? Disk.read(file) : "";
        return JsonIn.parse(text.trim().isEmpty() ? "{}" : text, file);
    }
}
