package keyward.storage.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import keyward.storage.BadFileException;
import keyward.storage.disk.Disk;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** {@code settings.json}, which the in-game menu writes. */
public final class SettingsFile {
    private final Path file;

    SettingsFile(Path file) {
        this.file = file;
    }

    /** As {@link Config#keys}. Settings never stop the game: what is wrong takes its default. */
    public <T> T read(Function<Map<String, String>, T> meaning, Consumer<String> warnings) {
        Map<String, String> entries = new LinkedHashMap<>();
        try {
            Node root = Config.read(file);
            for (Node entry : root.entries()) {
                try {
                    String value = entry.type == Node.Type.BOOLEAN ? entry.literal : entry.text();
                    var unused = root.checked(() -> meaning.apply(Map.of(entry.key, value)));
                    entries.put(entry.key, value);
                } catch (BadFileException e) {
                    warnings.accept("A setting was passed over. " + e.getMessage());
                }
            }
        } catch (BadFileException e) {
            warnings.accept("Your settings were not used. " + e.getMessage());
        }
        return meaning.apply(entries);
    }

    /** A file that could not be used is first moved aside, as the player may want to mend it. */
    public void write(Map<String, String> entries, Function<Map<String, String>, ?> meaning) throws BadFileException {
        List<String> faults = new ArrayList<>();
        read(meaning, faults::add);
        JsonOut out = JsonOut.pretty().object(null);
        entries.forEach(out::put);
        try {
            if (!faults.isEmpty()) {
                Files.move(file, Disk.freeName(file, "-kept"));
            }
            Disk.replace(file, List.of(out.end() + "\n"));
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
