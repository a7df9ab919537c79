package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A home folder that 2.0.0 left opens whole, and its runs go on. */
class Format2HomeTest {
    private static final Path FIXTURE = Path.of("src/test/resources/keyward/storage/format2");

    @TempDir
    Path home;

    private TestPlayer player;

    @BeforeEach
    void copyTheHome() throws IOException {
        PathUtils.copyDirectory(FIXTURE.resolve("home"), home);
        player = new TestPlayer(home);
    }

    static Stream<JsonObject> runs() throws IOException {
        return Files.readAllLines(FIXTURE.resolve("shown.jsonl")).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject());
    }

    @ParameterizedTest
    @MethodSource("runs")
    void eachRunOpensAsItStoodAndGoesOnIfUnfinished(JsonObject run) throws Exception {
        Path file = home.resolve(run.get("file").getAsString());
        JsonObject then = run.getAsJsonObject("shown");
        JsonObject now = player.show(file);
        for (String field : then.keySet()) {
            // These are worked out afresh under other rules.
            if (!List.of("state", "verdict", "id").contains(field)) {
                assertEquals(then.get(field), now.get(field), field);
            }
        }
        if (then.get("status").getAsString().equals("playing")) {
            player.play("wait", "--load", file).ok();
            assertEquals(
                    then.get("turn").getAsInt() + 1,
                    player.show(file).get("turn").getAsInt());
        }
    }

    @Test
    void itsHistoryAndItsPuzzleResultAreKept() {
        JsonObject stats = player.run("", "stats", "--json").jsonLines().get(0);
        assertEquals(
                List.of(2, 1),
                List.of(stats.get("runs").getAsInt(), stats.get("wins").getAsInt()));
        assertTrue(player.run("", "puzzles").ok().contains("1 of "));
    }
}
