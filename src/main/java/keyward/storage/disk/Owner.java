package keyward.storage.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The random code that tells this home folder's runs from other people's. It is made from nothing about the player or
 * the machine, and is kept among the saves, so that it goes wherever they are synced or moved.
 */
public final class Owner {
    private final Path file;
    private final List<String> codes;
    private boolean stored;

    /** Takes {@code fresh} as its code if the folder has none yet. Nothing is written before {@link #store}. */
    public Owner(Path home, String fresh) {
        file = home.resolve("saves").resolve(".owner");
        List<String> found = read();
        stored = !found.isEmpty();
        codes = stored ? found : List.of(fresh);
    }

    /** Two games that start together in a new home each add a line, and both are this player's. */
    private List<String> read() {
        try {
            return Files.readAllLines(file).stream()
                    .filter(line -> line.matches("[a-z-]{9,20}"))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    public String code() {
        return codes.get(0);
    }

    public boolean is(@Nullable String code) {
        return code != null && codes.contains(code);
    }

    public void store() {
        try {
            if (!stored) {
                Disk.appendLine(file, code());
                stored = true;
            }
        } catch (IOException e) {
            // The score table also knows this player's runs, and reports a folder that cannot be written.
        }
    }
}
