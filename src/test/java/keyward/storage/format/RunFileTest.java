package keyward.storage.format;

import static keyward.storage.Samples.paced;
import static keyward.storage.Samples.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyward.generation.Level;
import keyward.rules.Rules;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Turn;
import keyward.solver.Solver;
import keyward.storage.BadFileException;
import keyward.storage.Samples;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunFileTest {
    private static JsonObject tree(History history) {
        return JsonParser.parseString(Samples.text(history)).getAsJsonObject();
    }

    private static JsonObject turn(JsonObject save, int number) {
        return save.getAsJsonArray("turns").get(number - 1).getAsJsonObject();
    }

    private static String finding(JsonObject save) throws BadFileException {
        return ReplayCheck.of(Samples.parse(save.toString())).finding();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void savingAndLoadingAtEveryTurnChangesNothing(long seed) throws Exception {
        History unbroken = Samples.generated(seed, 3);
        History broken = Samples.generated(seed, 3);
        for (Turn turn : Samples.wander(unbroken, seed, 150)) {
            broken = Samples.parse(Samples.text(broken));
            play(broken, turn.command().text());
            assertEquals(turn.after().visits(), broken.current().visits());
            assertEquals(GameJson.hash(turn.after()), GameJson.hash(broken.current()));
        }
        assertEquals(Samples.text(unbroken), Samples.text(broken));
    }

    @ParameterizedTest
    @ValueSource(longs = {3, 4, 5, 6})
    void everyTurnOfAWholeRunIsReadBackInAnyOrder(long seed) throws Exception {
        History played = Samples.generated(seed, 10);
        List<Turn> turns = Samples.wander(played, seed, 2000);
        History loaded = Samples.parse(Samples.text(played));
        assertTrue(
                loaded.current().visits().size() > 1 && ReplayCheck.of(loaded).passed());
        Random random = new Random(seed);
        for (int i = 0; i < 100; i++) {
            int index = random.nextInt(turns.size());
            Turn was = turns.get(index);
            Turn read = loaded.turn(index);
            assertEquals(
                    List.of(
                            GameJson.hash(was.before()),
                            was.command(),
                            was.after().visits(),
                            was.events(),
                            was.notices()),
                    List.of(
                            GameJson.hash(read.before()),
                            read.command(),
                            read.after().visits(),
                            read.events(),
                            read.notices()));
        }
    }

    @Test
    void aSaveMayBeReformattedAndItsFieldsReordered() throws Exception {
        History history = paced(5);
        JsonObject save = tree(history);
        List<String> names = new ArrayList<>(save.keySet());
        Collections.reverse(names);
        JsonObject reversed = new JsonObject();
        names.forEach(name -> reversed.add(name, save.get(name)));
        String pretty =
                new GsonBuilder().setPrettyPrinting().serializeNulls().create().toJson(reversed);
        assertEquals(Samples.text(history), Samples.text(Samples.parse("\ufeff" + pretty.replace("\n", "\r\n"))));
    }

    @Test
    void aChangeIsAnOrdinaryMergePatch() throws Exception {
        History history = Samples.generated(7, 3);
        Samples.wander(history, 7, 400);
        JsonObject save = tree(history);
        JsonElement game = save.get("start");
        for (JsonElement turn : save.getAsJsonArray("turns")) {
            game = merged(game, turn.getAsJsonObject().get("change"));
        }
        Node node = JsonIn.parse("{format: 2, game: " + game + "}", "merged");
        assertEquals(
                history.current(), GameJson.read(node, "game", history.start().dungeon()));
    }

    private static JsonElement merged(JsonElement target, JsonElement patch) {
        if (!patch.isJsonObject()) {
            return patch;
        }
        JsonObject result = target instanceof JsonObject object ? object : new JsonObject();
        patch.getAsJsonObject().asMap().forEach((name, value) -> {
            if (value.isJsonNull()) {
                result.remove(name);
            } else {
                result.add(name, merged(result.get(name), value));
            }
        });
        return result;
    }

    @Test
    void theAuditNamesTheFirstTurnThatDiffers() throws Exception {
        JsonObject save = tree(paced(9));
        assertEquals("Verified: 9 turns, no divergence.", finding(save));
        turn(save, 8).addProperty("state", "0123456789abcdef");
        assertTrue(finding(save).startsWith("Diverges at turn 8 "));
        turn(save, 6).addProperty("command", "north");
        assertTrue(finding(save).matches("Diverges at turn 6 .*do not allow.*"));
        turn(save, 4).addProperty("command", "wait");
        assertTrue(finding(save).matches("Diverges at turn 4 .*recorded state.*"));
        turn(save, 2).getAsJsonObject("change").addProperty("turn", 50);
        assertTrue(finding(save).matches("Diverges at turn 2 .*not what happens.*"));
        save.getAsJsonObject("dungeon").getAsJsonObject("difficulty").addProperty("health", 1);
        assertTrue(finding(save).startsWith("Diverges at turn 0"));
    }

    @Test
    void turnsUnderOtherRulesAreShownAsStoredAndKeepTheirLabel() throws Exception {
        History history = paced(4);
        JsonObject save = tree(history);
        int other = Rules.VERSION + 1;
        save.addProperty("rules", other);
        save.getAsJsonArray("turns").forEach(turn -> turn.getAsJsonObject().addProperty("rules", other));
        // Under those rules, going north into the wall took the player east.
        turn(save, 1).addProperty("command", "north");
        History old = Samples.parse(save.toString());
        assertEquals(history.after(1).state(), old.after(1).state());
        play(old, "east");
        History continued = Samples.parse(Samples.text(old));
        assertEquals(
                List.of(other, other, Rules.VERSION),
                List.of(
                        continued.header().rules(),
                        continued.stored(3).rules(),
                        continued.stored(4).rules()));
        ReplayCheck audit = ReplayCheck.of(continued);
        assertFalse(audit.passed() || audit.diverged());
        assertTrue(
                audit.finding().startsWith("Cannot check 4 of 5 turns: they were played under rules version " + other));
    }

    @Test
    void aProofThatNoLongerHoldsIsSolvedAgainUnderOtherRulesAndCaughtUnderThese() throws Exception {
        JsonObject save = tree(paced(0));
        save.getAsJsonObject("dungeon")
                .getAsJsonArray("floors")
                .get(0)
                .getAsJsonObject()
                .addProperty("route", "EEE");
        assertTrue(finding(save).contains("the route stored for floor 1 does not prove it"));
        save.addProperty("rules", Rules.VERSION + 1);
        save.getAsJsonObject("dungeon")
                .getAsJsonArray("floors")
                .get(0)
                .getAsJsonObject()
                .addProperty("id", "made-another-way");
        Level level = Samples.parse(save.toString()).current().level();
        assertTrue(level.proof().proved()
                && Solver.proves(level.floor(), level.proof().route()));
    }

    @Test
    void aTurnOnTheLargestFloorStoresOnlyWhatChanged() throws Exception {
        String monsters = IntStream.range(0, 10_000)
                .mapToObj(i -> "{x:" + (10 + i % 100 * 10) + ",y:" + (10 + i / 100 * 10) + "}")
                .collect(Collectors.joining(","));
        History history = Samples.begin(
                "{width:1000,height:1000,player:{x:5,y:5},key:{x:1,y:1},door:{x:1,y:2},monsters:[" + monsters + "]}");
        play(history, "east");
        assertTrue(history.linesAfter(0).get(0).length() < 1000);
        assertEquals(
                history.current().visits(),
                Samples.parse(Samples.text(history)).current().visits());
    }

    @Test
    void aSaveKeepsItsShape() throws Exception {
        History history = Samples.generated(1, 2);
        assertEquals(
                history.start().dungeon().shape(),
                Samples.parse(Samples.text(history)).start().dungeon().shape());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{tally: {killer: ogre}}",
                "{floors: {1: {effects: [{effect: ward, turns: 2}]}}}",
                "{floors: {1: {runes: {'2,1': z}}}}"
            })
    void rareChangesAreWrittenToo(String patch) throws Exception {
        Game was = GameJson.readChange(JsonIn.parse("{floors: {1: {runes: {'2,1': a}}}}", "rune"), paced(0).current());
        Game now = GameJson.readChange(JsonIn.parse(patch, "patch"), was);
        JsonOut out = JsonOut.compact().object(null);
        GameJson.writeChange(out, "change", was, now);
        assertEquals(
                JsonParser.parseString("{change: " + patch + "}"),
                JsonParser.parseString(out.end().toString()));
    }

    @Test
    void anUndoPastTheTurnsThatWereKeptStillVerifies() throws Exception {
        History history = History.begin("test", Mode.PRACTICE, paced(0).start(), null);
        play(history, "east");
        play(history, "undo");
        String whole = Samples.text(history);
        history.forgetOlderHalf();
        assertEquals(
                "Verified: 1 turn, no divergence (the 1 before them were not kept).",
                ReplayCheck.of(Samples.parse(Samples.text(history))).finding());
        assertEquals(
                "Diverges at turn 1 (undo, floor 1): the rules do not allow it there.",
                ReplayCheck.of(Samples.parse(whole.replace("\"east\"", "\"undo\"")))
                        .finding());
    }

    @Test
    void turnsAreFoundAfterOlderOnesWereLetGo() throws Exception {
        History history = paced(301);
        history.forgetOlderHalf();
        assertEquals(150, history.length());
        for (int index : List.of(149, 70, 0)) {
            assertEquals(151 + index, history.turn(index).before().turn());
        }
    }

    @Test
    void anEditedFloorOrStateIsRefused() throws Exception {
        String text = Samples.text(paced(2));
        assertRefused(text.replace("\"kind\":\"hound\"", "\"kind\":\"rat\""), "id does not match the floor");
        assertRefused(
                text.replace("\"tally\":{}},\"turns", "\"tally\":{\"score\":9}},\"turns"), "current is not the game");
        assertRefused(text.replace("\"player\":\"5,1\"", "\"player\":\"5,3\""), "turn 1: change.floors.1: the player");
        assertRefused(text + "{}", "more after the closing }");
        assertRefused(text.replace("\"format\":" + Format.VERSION, "\"format\":99"), "needs a newer Keyward");
        assertRefused(text.replace("\"id\":\"test\"", "\"id\":\"../x\""), "id must be 1 to 64 of the letters");
        assertRefused(text.replace("\"retry\"", "\"daily\":\"today\",\"retry\""), "daily must be a date");
        assertRefused(text.substring(0, text.length() - 20), "ends early");
    }

    private static void assertRefused(String text, String cause) {
        Samples.assertRefused(cause, () -> Samples.parse(text));
    }
}
