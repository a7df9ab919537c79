package keyward.cli.floors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import keyward.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    private final Cli cli;

    GenerateCommandTest(@TempDir Path home) {
        cli = new Cli(home);
    }

    @Test
    void aDungeonHasTheSameGradedFloorsWholeByLineAndOneAtATime() {
        JsonObject whole =
                JsonParser.parseString(cli.run("generate --seed 42").ok()).getAsJsonObject();
        List<JsonObject> lines = cli.run("generate --seed 42 --format jsonl").jsonLines();
        assertEquals("42", whole.get("seed").getAsString());
        assertEquals(10, lines.size());
        assertEquals(
                lines.get(2),
                JsonParser.parseString(cli.run("generate --seed 42 --depth 3").ok()));
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).remove("format");
            assertEquals(lines.get(i), whole.getAsJsonArray("floors").get(i));
            assertTrue(lines.get(i).get("grade").getAsInt() >= 1);
        }
    }

    @Test
    void manySeedsComeInSeedOrderThenDepthOrder() {
        List<String> order = cli.run("generate --seed -1 --count 3 --floors 2").jsonLines().stream()
                .map(floor -> floor.get("seed").getAsString() + "/" + floor.get("depth"))
                .toList();
        assertEquals(List.of("-1/1", "-1/2", "0/1", "0/2", "1/1", "1/2"), order);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--floors 2", "--depth 2", "--unique"})
    void manySeedsAsJsonAreOneArray(String options) {
        String json =
                cli.run("generate --seed 1 --count 3 --format json " + options).ok();
        assertEquals(3, JsonParser.parseString(json).getAsJsonArray().size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--count 4 --format json", "--count 4 --format text", "--count 900 --unique --size 3 --unproved"
            })
    void theBytesAreTheSameForAnyNumberOfThreads(String options) {
        String one = cli.run("generate --seed 5 --threads 1 " + options).ok();
        assertEquals(one, cli.run("generate --seed 5 --threads 7 " + options).ok());
    }

    @Test
    void uniqueKeepsTheFirstOfEachFloorUntilItHasEnough() {
        String shape = "generate --seed 1 --size 3x2 --monsters 0 --depth 1 --unproved --count ";
        List<String> all = ids(cli.run(shape + 2000));
        assertTrue(all.stream().limit(100).distinct().count() < 100);
        assertEquals(all.stream().distinct().limit(100).toList(), ids(cli.run(shape + "100 --unique")));
    }

    @Test
    void aSmallShapeRunsOutAfterEveryArrangement() {
        Cli.Result result = cli.run("generate --seed 1 --size 2 --monsters 0 --depth 1 --unproved --unique --count 25");
        assertEquals(1, result.status());
        assertEquals(24, ids(result).size());
        assertTrue(result.err().contains("run out of new floors: found 24 of 25"), result.err());
    }

    @Test
    void optionsOverrideTheConfigOneByOne() throws IOException {
        cli.write("config/game.json", "{\"shape\": {\"size\": \"7x5\", \"monsters\": 3, \"floors\": 2}}");
        List<JsonObject> floors =
                cli.run("generate --seed 1 --monsters 1 --format jsonl").jsonLines();
        assertEquals(2, floors.size());
        assertEquals(7, floors.get(0).get("width").getAsInt());
        assertEquals(1, floors.get(0).getAsJsonArray("monsters").size());
    }

    @Test
    void aDifficultyIsChosenByName() throws IOException {
        cli.write("config/game.json", "{\"presets\": {\"empty\": {\"monsterPercent\": 0}}}");
        assertTrue(cli.run("generate --seed 1 --depth 1 --format text --difficulty Empty")
                .ok()
                .contains(" 0 monsters"));
    }

    private static List<String> ids(Cli.Result result) {
        return result.jsonLines().stream()
                .map(floor -> floor.get("id").getAsString())
                .toList();
    }
}
