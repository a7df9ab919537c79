package keyward.storage.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.json.JsonIn;
import keyward.storage.json.Node;
import keyward.words.Dictionary;

/** The files in a home folder's {@code config/}. Each is read when asked for, and one that is missing means defaults. */
public final class Config {
    private static final int MAX_KEYS = 100;

    private final Path folder;

    public Config(Path home) {
        folder = home.resolve("config");
    }

    public GameConfig game() {
        return new GameConfig(folder.resolve("game.json"));
    }

    public SettingsFile settings() {
        return new SettingsFile(folder.resolve("settings.json"));
    }

    public SeenHints hints() {
        return new SeenHints(folder.resolve("hints-seen.txt"));
    }

    /** Gives each control's keys to a function that refuses a mistake with an {@link IllegalArgumentException}. */
    public <T> T keys(Function<Map<String, List<String>>, T> meaning) throws BadFileException {
        Node file = read(folder.resolve("keys.json"));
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

    /** A file that is missing or empty reads as one with no entries. */
    static Node read(Path file) throws BadFileException {
        // Trimming also drops the zeros that a power cut can leave in place of a file's text.
        String text = Files.exists(file) ? Text.read(file) : "";
        return JsonIn.parse(text.trim().isEmpty() ? "{}" : text, file);
    }
}
