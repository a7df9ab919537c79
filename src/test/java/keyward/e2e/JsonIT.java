package keyward.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** JSON mode through the real jar and real pipes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JsonIT {
    @TempDir
    Path home;

    @Test
    void theExampleBotPlaysARunToItsEnd() throws Exception {
        List<String> game = Desk.keyward("--json", "--seed", "42");
        List<String> command =
                new ArrayList<>(List.of(game.get(0), "-cp", "target/keyward.jar", "docs/examples/Bot.java"));
        command.addAll(game);
        Process bot = new Desk(home).piped(command).start();
        String output = new String(bot.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, bot.waitFor(), output);
        assertTrue(output.matches("(won|dead) on floor ([2-9]|10)\\R"), output);
    }

    @Test
    void eachLineIsAnsweredAtOnceAndNothingElseIsPrinted() throws Exception {
        Process game = new Desk(home)
                .piped(Desk.keyward("--json", "--seed", "1", "--difficulty", "gentle"))
                .start();
        BufferedReader from = game.inputReader(StandardCharsets.UTF_8);
        JsonObject start = JsonParser.parseString(from.readLine()).getAsJsonObject();
        try (PrintWriter to = new PrintWriter(game.outputWriter(StandardCharsets.UTF_8), true)) {
            to.println(".");
            assertEquals(
                    1,
                    JsonParser.parseString(from.readLine())
                            .getAsJsonObject()
                            .get("turn")
                            .getAsInt());
            to.println("new 1");
            JsonObject again = JsonParser.parseString(from.readLine()).getAsJsonObject();
            for (String field : List.of("turn", "map", "maxHealth")) {
                assertEquals(start.get(field), again.get(field), field);
            }
        }
        assertNull(from.readLine());
        assertEquals(0, game.waitFor());
    }
}
