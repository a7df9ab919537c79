package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** The fixtures of one file format: a home folder that a release left, and what that release showed of each run. */
final class ReleasedHome {
    /** These are worked out afresh under other rules. */
    private static final List<String> DERIVED = List.of("state", "verdict", "id");

    private final Path folder;

    ReleasedHome(int format) {
        folder = Path.of("src/test/resources/keyward/storage/format" + format);
    }

    Path resolve(String name) {
        return folder.resolve(name);
    }

    TestPlayer copyTo(Path home) throws IOException {
        PathUtils.copyDirectory(folder.resolve("home"), home);
        return new TestPlayer(home);
    }

    Stream<JsonObject> runs() throws IOException {
        return Files.readAllLines(folder.resolve("shown.jsonl")).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject());
    }

    static void assertShownAlike(JsonObject then, JsonObject now) {
        for (String field : then.keySet()) {
            if (!DERIVED.contains(field)) {
                assertEquals(then.get(field), now.get(field), field);
            }
        }
    }
}
