package keyward.storage.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** The player's results in {@code puzzles.jsonl}: a line for each new best, by floor ID. Lines are only ever added. */
public final class PuzzleResults {
    private final Path file;

    public PuzzleResults(Path home) {
        file = home.resolve("puzzles.jsonl");
    }

    /** The fewest turns for each floor. A line that a crash has torn is passed over. */
    public Map<String, Integer> read() throws BadFileException {
        Map<String, Integer> best = new HashMap<>();
        try {
            for (String line :
                    Files.exists(file) ? Text.readLeniently(file).lines().toList() : List.<String>of()) {
                addLine(line, best);
            }
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
        return best;
    }

    private void addLine(String line, Map<String, Integer> best) {
        try {
            Node result = JsonIn.parse(line, file);
            best.merge(result.get("id").word(), result.get("turns").whole(1, Integer.MAX_VALUE), Math::min);
        } catch (BadFileException torn) {
            // The other lines are as good as they were.
        }
    }

    public void add(String floorId, int turns) throws BadFileException {
        try {
            Disk.appendLine(
                    file,
                    JsonOut.compact()
                            .object(null)
                            .put("id", floorId)
                            .put("turns", turns)
                            .end()
                            .toString());
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
