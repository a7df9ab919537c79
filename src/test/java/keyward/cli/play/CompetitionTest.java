package keyward.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import keyward.cli.Cli;
import keyward.storage.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompetitionTest {
    private static final String DIE = "wait,".repeat(2000);

    @TempDir
    Path folder;

    private TestPlayer player(String name) {
        return new TestPlayer(folder.resolve(name));
    }

    private Path handIn(String file, String commands, Object... options) {
        Path save = folder.resolve(file + ".json");
        player(file)
                .play(
                        commands,
                        Stream.concat(Stream.of("--save", save), Stream.of(options))
                                .toArray())
                .ok();
        return save;
    }

    private Cli.Result scores(Object... arguments) {
        return player("judge")
                .run(
                        "",
                        Stream.concat(Stream.of("scores"), Stream.of(arguments)).toArray());
    }

    private static List<String> column(Cli.Result result, String field) {
        return result.jsonLines().stream()
                .map(line -> String.valueOf(line.get(field)).replace("\"", ""))
                .toList();
    }

    @Test
    void runsArePlacedWithinTheirDungeonAndTerms() throws Exception {
        Path calm = player("author").write("calm.json", Samples.CALM);
        Object[] files = {
            "--json",
            handIn("a", "east,west,south,south", "--load", calm, "--name", "Ann"),
            handIn("b", DIE, "--seed", 7, "--name", "Bob"),
            handIn("c", "south,south", "--load", calm, "--name", "Cy"),
            handIn("d", "south,south", "--load", calm),
            handIn("e", DIE, "--seed", 7, "--difficulty", "harsh", "--name", "Eve")
        };
        Cli.Result table = scores(files);
        table.ok();
        assertEquals(List.of("Cy", "null", "Ann", "Bob", "Eve"), column(table, "name"));
        assertEquals(List.of("1", "1", "3", "1", "1"), column(table, "place"));
        assertEquals(List.of("1", "1", "1", "2", "3"), column(table, "group"));
        assertEquals(List.of("false", "false", "false", "true", "false"), column(table, "ranked"));
        assertFalse(Files.exists(player("judge").home()));
    }

    @Test
    void aRunThatDoesNotCountSaysWhyAndABadFileStopsNothing() throws Exception {
        Path good = handIn("good", DIE, "--seed", 7);
        String text = Files.readString(good);
        Path forged = Files.writeString(
                folder.resolve("forged.json"), text.replaceFirst("\"command\":\"wait\"", "\"command\":\"undo\""));
        Path reseeded =
                Files.writeString(folder.resolve("reseeded.json"), text.replace("\"seed\":\"7\"", "\"seed\":\"8\""));
        Path cut = Files.writeString(folder.resolve("cut.json"), text.substring(0, 900));
        Cli.Result table = scores(
                cut,
                good,
                good,
                forged,
                reseeded,
                handIn("open", "wait", "--seed", 7),
                handIn("tried", DIE, "--seed", 7, "--practice"));
        assertEquals(2, table.status());
        assertTrue(table.err().contains("cut.json"), table.err());
        assertEquals(
                5,
                table.out()
                        .lines()
                        .filter(line -> line.contains("does not count"))
                        .count(),
                table.out());
        for (String why : List.of(
                "the same run as",
                "Diverges at turn 1",
                "not the ones that its seed deals",
                "not finished",
                "undo and hints")) {
            assertTrue(table.out().contains(why), table.out());
        }
        Cli.Result json = scores("--json", good, forged);
        assertEquals(1, json.status());
        assertEquals(List.of("true", "false"), column(json, "verified"));
    }

    @Test
    void aStartThatCannotBeCheckedDoesNotCount() throws Exception {
        Path file = handIn("a", DIE, "--seed", 7);
        Files.writeString(file, Files.readString(file).replaceFirst("\"rules\":\\d+", "\"rules\":0"));
        assertTrue(scores(file).out().contains("does not count: it began under other rules"));
    }

    @Test
    void aNameStaysText() throws Exception {
        Path file = handIn("a", "wait", "--seed", 7, "--name", "../\033[2J\n龍");
        assertTrue(scores(file).ok().contains("../?[2J?龍"));
        Files.writeString(file, Files.readString(file).replace("?[2J", "\\u001b[2J"));
        assertTrue(scores(file).ok().contains("../?[2J?龍"));
        player("a").play("", "--name", "x".repeat(41)).refused("1 to 40");
    }

    @Test
    void aNameCanBeAddedToMyRunAfterwardsButNotToAFriends() throws Exception {
        Path file = handIn("a", DIE, "--seed", 7);
        player("b").play("", "--load", file, "--name", "Bob").ok();
        assertEquals(List.of("null"), column(scores("--json", file), "name"));
        player("a").play("", "--load", file, "--name", "Ann").ok();
        assertEquals(List.of("Ann"), column(scores("--json", file), "name"));
    }

    @Test
    void myOwnTableComesAsJson() {
        assertEquals("", scores("--json").ok());
        player("judge").play(DIE, "--seed", 7).ok();
        player("judge").play(DIE, "--seed", 7).ok();
        assertEquals(List.of("true", "false"), column(scores("--json"), "ranked"));
        assertEquals(List.of("null", "it is not the first go at its seed"), column(scores("--json"), "why"));
    }
}
