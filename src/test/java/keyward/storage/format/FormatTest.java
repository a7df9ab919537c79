package keyward.storage.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Status;
import keyward.storage.Samples;
import keyward.storage.disk.Recorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds format 1 still: its committed files open, and the schema and the docs are true of what is written. */
class FormatTest {
    static String fixture(String name) {
        try (InputStream in = FormatTest.class.getResourceAsStream("/keyward/storage/format1/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<?> faults(String definition, String json) throws IOException {
        JsonObject schema = JsonParser.parseString(Files.readString(Path.of("docs/schema/keyward.schema.json")))
                .getAsJsonObject();
        schema.remove("anyOf");
        schema.addProperty("$ref", "#/$defs/" + definition);
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema.toString())
                .validate(json, InputFormat.JSON);
    }

    private static void assertFits(String definition, String json) throws IOException {
        assertEquals(List.of(), faults(definition, json));
    }

    @Test
    void theDungeonFixtureOpens() throws Exception {
        Dungeon dungeon = DungeonFile.parse(fixture("dungeon.json"), "fixture", Difficulty.STANDARD);
        assertEquals(2, dungeon.floors());
        assertEquals(3, dungeon.level(1).floor().monsters().size());
        assertEquals(2, dungeon.level(1).floor().features().size());
        assertFits("dungeon", fixture("dungeon.json"));
    }

    @Test
    void theRunInProgressOpensAndPlaysOn() throws Exception {
        History history = Samples.parse(fixture("in-progress.json"));
        assertEquals("playing on floor 2 at turn 17 with health 6, rack 'ma' and score 286", describe(history));
        assertEquals(5, Samples.wander(history, 1, 5).size());
        assertFits("save", Samples.text(history));
    }

    @Test
    void theFinishedRunOpens() throws Exception {
        History history = Samples.parse(fixture("finished.json"));
        assertEquals("won on floor 2 at turn 36 with health 6, rack 'mauo' and score 1256", describe(history));
        assertEquals(Status.PLAYING, history.after(history.length() - 1).status());
        assertFits("save", Samples.text(history));
    }

    private static String describe(History history) {
        Game game = history.current();
        return game.status().id() + " on floor " + game.depth() + " at turn " + game.turn() + " with health "
                + game.health() + ", rack '" + game.hero().rack() + "' and score "
                + game.tally().score();
    }

    @Test
    void whatIsWrittenFitsTheSchema(@TempDir Path folder) throws Exception {
        History history = Samples.generated(8, 10);
        Dungeon dungeon = history.start().dungeon();
        List<Level> levels =
                IntStream.rangeClosed(1, 10).mapToObj(dungeon::level).toList();
        assertFits("dungeon", DungeonFile.json(dungeon.seed(), levels));
        assertFits("floor", DungeonFile.line(levels.get(0).graded()));
        Samples.wander(history, 8, 1500);
        assertFits("save", Samples.text(history));
        Recorder recorder = new Recorder(folder.resolve("live.jsonl"), history);
        recorder.catchUp();
        history.run().mark(Mark.ASSIST);
        recorder.catchUp();
        recorder.close();
        List<String> lines = Files.readAllLines(folder.resolve("live.jsonl"));
        assertFits("recordingHeading", lines.get(0));
        assertFits("turn", lines.get(1));
        assertFits("mark", lines.get(lines.size() - 2));
        assertFits("recordingEnd", lines.get(lines.size() - 1));
    }

    @Test
    void theSchemaCatchesMistakes() throws Exception {
        assertNotEquals(List.of(), faults("dungeon", fixture("dungeon.json").replace("monsters", "monstres")));
        String save = Samples.text(Samples.parse(fixture("finished.json")));
        assertNotEquals(List.of(), faults("save", save.replace("\"hunting\"", "1")));
        assertNotEquals(List.of(), faults("save", save.replace("\"current\"", "\"latest\"")));
    }

    @Test
    void theDocumentedDungeonsLoadAndAreProved() throws Exception {
        List<String> examples = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/files.md")))
                .results()
                .map(example -> example.group(1))
                .toList();
        assertEquals(2, examples.size());
        for (String example : examples) {
            assertFits("floor", example);
            assertTrue(DungeonFile.parse(example, "docs", Difficulty.STANDARD)
                    .level(1)
                    .proof()
                    .proved());
        }
    }
}
