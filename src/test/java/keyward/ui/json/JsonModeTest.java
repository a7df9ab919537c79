package keyward.ui.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyward.content.boons.Boons;
import keyward.random.Rng;
import keyward.rules.Maps;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.ui.FakeHost;
import keyward.ui.FakeRun;
import org.junit.jupiter.api.Test;

class JsonModeTest {
    private FakeRun first;

    private List<JsonObject> play(Game game, String... lines) throws IOException {
        first = new FakeRun(game);
        return play(first, lines);
    }

    /** Each object printed, once it has been held against the schema. */
    private static List<JsonObject> play(FakeRun run, String... lines) throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Path.of("docs/schema/json-mode.schema.json")));
        FakeHost host = new FakeHost();
        StringWriter out = new StringWriter();
        String in = Arrays.stream(lines).map(line -> line + "\n").collect(Collectors.joining());
        JsonMode.play(host, run, host::start, new BufferedReader(new StringReader(in)), new PrintWriter(out));
        List<JsonObject> objects = new ArrayList<>();
        for (String line : out.toString().lines().toList()) {
            assertEquals(List.of(), schema.validate(line, InputFormat.JSON), line);
            objects.add(JsonParser.parseString(line).getAsJsonObject());
        }
        return objects;
    }

    private static void assertField(String expected, JsonObject object, String name) {
        assertEquals(JsonParser.parseString(expected), object.get(name));
    }

    @Test
    void theFirstObjectHasWhatIsSeenAndSpacesForTheRest() throws IOException {
        JsonObject start = play(Maps.game("@.R!......+")).get(0);
        assertField("['........   ']", start, "map");
        assertField("{x: 4, y: 1}", start, "key");
        assertField("null", start, "door");
        assertField("[{x: 3, y: 1, letter: r, kind: rat, health: 1, mood: hunting, earliest: 2}]", start, "monsters");
        assertField("{north: null, east: 1, south: null, west: null, wait: 0}", start, "moves");
        assertTrue(start.getAsJsonArray("text").contains(new JsonPrimitive("Health 5 of 5.")));
    }

    @Test
    void aLineThatDoesNothingGetsOneObjectWithAnError() throws IOException {
        String[] lines = {
            "", "  ", "nonsense", "north", "cast \"\\\033", "try", "vault", "1", "new " + "x".repeat(9999), "undo"
        };
        List<JsonObject> objects = play(Maps.game("@!+"), lines);
        assertEquals(lines.length + 1, objects.size());
        objects.subList(1, objects.size()).forEach(object -> assertTrue(object.has("error"), object.toString()));
        assertEquals(List.of(), first.commands());
    }

    @Test
    void aRunsEndDoesNotEndTheProcessButQuitDoes() throws IOException {
        List<JsonObject> objects = play(Maps.game("@!+"), "east", "east", "east", "NEW Dark Tower", "quit", "east");
        assertEquals(6, objects.size());
        assertField("won", objects.get(2), "status");
        assertField("'This run is over.'", objects.get(3), "error");
        assertField("0", objects.get(4), "turn");
        assertTrue(objects.get(4).get("text").toString().contains("seed dark tower"));
        assertTrue(first.closed);
    }

    @Test
    void aNewRunNeverDropsTurnsThatAreNotSaved() throws IOException {
        FakeRun run = new FakeRun(Maps.game("@.!+"));
        run.trouble = "the disk is full";
        JsonObject refused = play(run, "east", "new 1").get(2);
        assertField("1", refused, "turn");
        assertTrue(refused.get("error").getAsString().contains("the disk is full"));
    }

    @Test
    void wordsAndPreviewsComeAsData() throws IOException {
        Game game = Maps.game("@Ro");
        List<JsonObject> objects = play(Maps.with(game, game.hero().withRack("rot")), "words", "try rot");
        assertFalse(objects.get(1).getAsJsonArray("words").isEmpty());
        assertField(
                "{struck: 2, slain: 1, harm: 0, points: 18, cost: t, threads: 3, thread: [{x: 2, y: 1, place: 1}, {x: 3, y: 1, place: 2}]}",
                objects.get(2),
                "preview");
    }

    @Test
    void oneAnswersAQuestionAndAnOffer() throws IOException {
        Game island = Maps.with(
                Maps.game("+!@:."), new Hero(5, "", List.of(Boons.named("leap")), List.of(), List.of(), List.of()));
        List<JsonObject> objects = play(island, "try leap east", "leap east", "1");
        assertTrue(objects.get(1).getAsJsonObject("preview").has("warning"));
        assertField("[yes, no]", objects.get(2), "offer");
        assertField("0", objects.get(2), "turn");
        assertField("{leap: 1}", objects.get(3), "uses");
        objects = play(Maps.game("@!+", "@!+"), "east", "east", "1");
        assertEquals(
                objects.get(2).getAsJsonArray("offer").get(0),
                objects.get(3).getAsJsonArray("boons").get(0));
        assertField("null", objects.get(2).getAsJsonObject("moves"), "wait");
    }

    @Test
    void whatIsOutOfSightChangesNothing() throws IOException {
        String[] lines = {"wait", "look", "words", "try east", "monsters", "key", "door", "explore", "pack"};
        assertEquals(play(Maps.game("@.#R.! .R#.^+"), lines), play(Maps.game("@.#+:. .R#!oA"), lines));
    }

    @Test
    void randomPlayKeepsToTheSchema() throws IOException {
        List<String> commands =
                List.of("go", "go", "go", "explore", "1", "n", "e", "s", "w", "wait", "words", "try east", "help");
        Rng rng = new Rng(3);
        String[] lines = IntStream.range(0, 600)
                .mapToObj(i -> i % 150 == 0 ? "new " + i : commands.get(rng.below(commands.size())))
                .toArray(String[]::new);
        assertEquals(lines.length + 1, play(Maps.game("@!+"), lines).size());
    }

    @Test
    void aMonstersLetterIsTheOneThatItShowsNow() throws IOException {
        Game game = Maps.game("@w");
        List<JsonObject> objects = play(Maps.with(game, game.hero().withRack("ater")), "cast water");
        assertField("a", objects.get(1).getAsJsonArray("monsters").get(0).getAsJsonObject(), "letter");
    }
}
