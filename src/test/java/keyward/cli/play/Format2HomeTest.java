package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A home folder that 2.0.0 left opens whole, and its runs go on. */
class Format2HomeTest {
    private static final ReleasedHome FIXTURE = new ReleasedHome(2);

    @TempDir
    Path home;

    private TestPlayer player;

    @BeforeEach
    void copyTheHome() throws IOException {
        player = FIXTURE.copyTo(home);
    }

    static Stream<JsonObject> runs() throws IOException {
        return FIXTURE.runs();
    }

    @ParameterizedTest
    @MethodSource("runs")
    void eachRunOpensAsItStoodAndGoesOnIfUnfinished(JsonObject run) throws Exception {
        Path file = home.resolve(run.get("file").getAsString());
        JsonObject then = run.getAsJsonObject("shown");
        ReleasedHome.assertShownAlike(then, player.show(file));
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
