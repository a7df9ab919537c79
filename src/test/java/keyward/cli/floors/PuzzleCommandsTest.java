package keyward.cli.floors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyward.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleCommandsTest {
    private final Cli cli;

    PuzzleCommandsTest(@TempDir Path home) {
        cli = new Cli(home);
    }

    private Path file(String json) throws IOException {
        return cli.write("puzzle.json", json.replace('\'', '"'));
    }

    private String judged(String solution) throws IOException {
        return cli.run("solve --shortest", file("{'puzzle':true,'map':['@.!+','.^..'],'solution':[" + solution + "]}"))
                .out();
    }

    @Test
    void theAuthorsSolutionIsPlayedAndNeverBelieved() throws IOException {
        assertTrue(judged("'e','East','east'").contains("works in 3 turns, the shortest"));
        assertTrue(judged("'wait','key','door'").contains("works in 4 turns, but there is a shorter one"));
        assertTrue(judged("'east'").contains("fails: it ends before the floor is left"));
        assertTrue(judged("'east','south'").contains("fails: command 2, \"south\", is fatal"));
        assertTrue(judged("'fly'").contains("fails: command 1, \"fly\", is refused"));
        assertTrue(judged("'east'").contains("No word is needed: it takes 3 turns"));
        assertEquals(
                1,
                cli.run("solve --shortest", cli.home().resolve("puzzle.json")).status());
    }

    @Test
    void aFilesSolutionRunsOnThroughItsPuzzles() throws IOException {
        Path file = file("{'puzzle':true,'solution':['e','e','w','w'],'floors':[{'map':['@!+']},{'map':['+!@']}]}");
        assertEquals(
                List.of(2, 2),
                cli.run("solve --shortest --json", file).jsonLines().stream()
                        .map(line ->
                                line.getAsJsonObject("solution").get("turns").getAsInt())
                        .toList());
    }

    @Test
    void aFloorThatNeedsAWordSaysWhatItsVerdictIsAbout() throws IOException {
        Path file = file("{'health':1,'awake':true,'rack':'a','map':['@.re!+']}");
        JsonObject answer = cli.run("solve --shortest --json", file).jsonLines().get(0);
        assertEquals("unwinnable", answer.get("verdict").getAsString());
        assertEquals(6, answer.get("shortest").getAsInt());
        assertTrue(answer.get("text").toString().contains("The verdict, unwinnable, is about plain moves alone"));
        assertFalse(cli.run("solve --shortest", file).ok().contains("unwinnable"));
        assertTrue(cli.run("solve", file).out().contains("That is with plain moves alone. Add --shortest"));
    }

    @Test
    void aSearchThatStopsClaimsOnlyWhatItKnows() throws IOException {
        Cli.Result result =
                cli.run("solve --shortest --json --budget 2", file("{'rack':'at','map':['@...r.!+','........']}"));
        JsonObject answer = result.jsonLines().get(0);
        assertEquals(1, result.status());
        assertFalse(answer.get("exact").getAsBoolean());
        assertTrue(answer.get("solutions").isJsonNull());
        assertEquals(7, answer.get("atLeast").getAsInt());
        assertEquals(answer.get("par"), answer.get("shortest"));
    }

    @Test
    void generatedPuzzlesAreTheSameOnAnyThreadsAndTheirSolutionsAreTheShortest() throws IOException {
        Path file = cli.home().resolve("made.json");
        assertEquals(
                "",
                cli.run("generate --puzzle --seed 5 --count 3 --threads 2 -o", file)
                        .ok());
        assertEquals(cli.run("generate --puzzle --seed 5 --count 3 --threads 1").ok(), Files.readString(file));
        Cli.Result solved = cli.run("solve --shortest --json", file);
        solved.ok();
        assertEquals(
                3,
                solved.jsonLines().stream()
                        .map(line -> line.get("id"))
                        .distinct()
                        .count());
        solved.jsonLines()
                .forEach(line -> assertEquals(
                        line.get("shortest"), line.getAsJsonObject("solution").get("turns")));
    }

    @Test
    void everyFormOfJsonThatGeneratePrintsLoads() {
        Path file = cli.home().resolve("made.json");
        for (String options : List.of(
                "--floors 2 --count 2 --format json",
                "--depth 1 --count 4 --format json",
                "--floors 2 --count 2",
                "--unique --count 4 --format json")) {
            cli.run("generate --seed 1 --size 5 --monsters 1 " + options + " -o", file)
                    .ok();
            assertEquals(
                    4,
                    cli.run("show --json", file)
                            .jsonLines()
                            .get(0)
                            .get("floors")
                            .getAsInt(),
                    options);
        }
    }

    @Test
    void outputNeverReplacesARunOrAFolder() throws IOException {
        Path save = cli.home().resolve("run.json");
        cli.run("--plain --seed 1 --floors 1 --save", save).ok();
        String kept = Files.readString(save);
        cli.run("generate --seed 1 -o", save).refused("holds a saved run");
        cli.run("generate --seed 1 -o", cli.home()).refused("not an ordinary file");
        cli.run("generate --puzzle --size 9").refused("draws its own boards");
        assertEquals(kept, Files.readString(save));
    }

    @Test
    void theManualsExampleIsSolvedByItsOwnSolution() throws IOException {
        String example = Files.readString(Path.of("docs/puzzles.md"))
                .split("```json", -1)[1]
                .split("```", -1)[0];
        assertTrue(cli.run("solve --shortest", file(example)).ok().contains("turns, the shortest"));
    }
}
