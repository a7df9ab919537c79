package keyward.cli.floors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import keyward.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private final Cli cli;

    SolveCommandTest(@TempDir Path home) {
        cli = new Cli(home);
    }

    @Test
    void aProvedFloorIsDrawnInTwoLegs() throws IOException {
        String text = cli.run("solve", corridor(".....")).ok();
        assertEquals("""
                To the key       To the door
                ##############   ##############
                ##+ @>*>*>! ##   ##+ *<*<*<@<##
                ##############   ##############
                proved: this route takes no damage, par 7
                route: EEEWWWW
                """, text.substring(text.indexOf('\n') + 1));
    }

    @Test
    void spikesInTheWayMakeAFloorOnlyWinnable() throws IOException {
        JsonObject answer = negative(corridor("...^."));
        assertEquals("winnable", answer.get("verdict").getAsString());
        assertEquals(2, answer.get("damage").getAsInt());
        assertTrue(answer.has("route"));
        assertFalse(answer.has("par"));
    }

    @Test
    void anUnwinnableFloorSaysWhy() throws IOException {
        JsonObject answer = negative(corridor("...#."));
        assertEquals("unwinnable", answer.get("verdict").getAsString());
        assertEquals("the key cannot be reached", answer.get("reason").getAsString());
        assertTrue(negative(corridor("..^^^^^^.")).get("reason").getAsString().contains("gets out alive"));
    }

    @Test
    void aSpentBudgetClaimsNothing() {
        Cli.Result result = cli.run("solve --seed 1 --depth 1 --unproved --budget 1 --json");
        assertEquals(1, result.status());
        assertEquals("unknown", result.jsonLines().get(0).get("verdict").getAsString());
        assertFalse(result.jsonLines().get(0).has("route"));
    }

    @Test
    void aSeedAndItsFileGetTheSameAnswers() throws IOException {
        Path file = cli.write("d.json", cli.run("generate --seed 9 --floors 3").ok());
        String answers = cli.run("solve --seed 9 --floors 3 --json").ok();
        List<String> lines = answers.lines().toList();
        assertEquals(3, lines.size());
        assertEquals(answers, cli.run("solve --json", file).ok());
        assertEquals(lines.get(1), cli.run("solve --json --depth 2", file).ok().strip());
        cli.run("solve --depth 4", file).refused("from 1 to 3");
    }

    private JsonObject negative(Path file) {
        Cli.Result result = cli.run("solve --json", file);
        assertEquals(1, result.status(), result.err());
        return result.jsonLines().get(0);
    }

    /** The door, then the player, and the key at the far end. */
    private Path corridor(String row) throws IOException {
        return cli.write("corridor.json", """
                {"map": ["%s"], "door": {"x": 1, "y": 1}, "player": {"x": 2, "y": 1}, "key": {"x": %d, "y": 1},
                 "monsters": []}""".formatted(row, row.length()));
    }

    @Test
    void aSampleIsSolvedByName() {
        assertTrue(cli.run("solve two-by-two --json").ok().contains("proved"));
    }
}
