package keyward.storage.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.storage.disk.Disk;

/** {@code hints-seen.txt}: the hints that this player has been shown, one a line. */
public final class SeenHints {
    private final Path file;

    SeenHints(Path file) {
        this.file = file;
    }

    /** If the list cannot be read, the hints are shown again. */
    public List<String> read() {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            return List.of();
        }
    }

    public void add(String hint) {
        try {
            Disk.appendLine(file, hint);
        } catch (IOException e) {
            // The worst that follows is that the hint is shown again next time.
        }
    }
}
