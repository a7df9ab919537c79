package keyward.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import keyward.cli.common.Environment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as editors, shells and word processors save them. */
class SavedTextTest {
    private static final String ROOM = """
            {"map": ["...", "..."],
             "player": {"x": 1, "y": 1}, "key": {"x": 3, "y": 1}, "door": {"x": 3, "y": 2}}
            """;

    private final Cli cli;

    SavedTextTest(@TempDir Path home) {
        cli = new Cli(home);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkNamesTheEncodingOfEveryKindOfFile(String encoding) throws IOException {
        Path room = cli.write("room.json", ROOM);
        Path save = cli.home().resolve("saves/run.json");
        Path recording = cli.home().resolve("run.jsonl");
        cli.run("--plain --seed", "café", "--floors", 1, "--save", save, "--record", recording)
                .ok();
        Path game = cli.write("config/game.json", "{\"difficulty\": \"harsh\"}");
        Path words = cli.write("config/words-added.txt", "zzyq\n");
        String before = readEverything(room, save, recording);
        for (Path file : new Path[] {room, save, recording, game, words}) {
            Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"), Charset.forName(encoding));
        }
        assertEquals(before, readEverything(room, save, recording));
    }

    private String readEverything(Path room, Path save, Path recording) {
        assertTrue(cli.run("saves").ok().contains("café"));
        return cli.run("solve", room).ok()
                + cli.run("show --json", save).ok()
                + cli.run("replay --verify", save).ok()
                + cli.run("replay --verify", recording).ok()
                + cli.run("generate --seed 1 --format json").ok()
                + cli.run("words check zzyq").ok();
    }

    @Test
    void commandsFromAFileMayHaveAMarkAndTypedOnesAreNotHeldBack() throws IOException {
        assertEquals("east", firstLine(new ByteArrayInputStream("\uFEFFeast\r\n".getBytes(UTF_16LE))));
        PipedInputStream keyboard = new PipedInputStream();
        try (PipedOutputStream player = new PipedOutputStream(keyboard)) {
            player.write("e\n".getBytes(UTF_8));
            assertEquals("e", assertTimeoutPreemptively(Duration.ofSeconds(30), () -> firstLine(keyboard)));
        }
    }

    private static String firstLine(InputStream in) throws IOException {
        return new Environment(Map.of(), Clock.systemUTC(), in, System.out, System.err)
                .reader()
                .readLine();
    }

    @Test
    void aLineInAnOldEncodingCostsAWordListOnlyThatLine() throws IOException {
        Files.writeString(cli.write("config/words-added.txt", ""), "café\nzzyq\n", ISO_8859_1);
        Cli.Result result = cli.run("words check zzyq");
        assertEquals("zzyq: yes\n", result.ok());
        assertTrue(result.err().contains("line 1: not UTF-8"), result.err());
    }

    @Test
    void aDrawnMapIsShownItsPlaceInADungeonFile() throws IOException {
        cli.run("solve", cli.write("walled.txt", "#####\n#@!+#\n#####\n")).refused("{\"map\": [");
        cli.run("solve", cli.write("open.txt", "\n@..\n.!+\n")).refused("{\"map\": [");
        cli.run("solve", cli.write("notes.json", "# to do\n")).refused("empty but for comments");
    }

    @Test
    void curlyQuotesAreNamedUnlessTheyAreText() throws IOException {
        cli.run("solve", cli.write("a.json", ROOM.replace("\"key\"", "“key”")))
                .refused("line 2 column 30: JSON needs straight quotes");
        cli.run("solve", cli.write("b.json", ROOM.replace("\"map\"", "\"map”"))).refused("curly quotes");
        cli.run("solve", cli.write("c.json", "// Mum’s “room”\n" + ROOM)).ok();
        assertTrue(cli.run(
                        "show",
                        cli.write(
                                "d.json",
                                cli.run("generate --format json --seed “x”").ok()))
                .ok()
                .contains("“x”"));
    }

    @Test
    void pastedSpacesFencesAndSpareCommasChangeNothing() throws IOException {
        String clean = cli.run("solve", cli.write("room.json", ROOM)).ok();
        for (String pasted :
                List.of(ROOM.replace(' ', '\u00A0'), "```json\n" + ROOM + "```\n", ROOM.replace("}", ",\n}"))) {
            assertEquals(clean, cli.run("solve", cli.write("room.json", pasted)).ok());
        }
    }
}
