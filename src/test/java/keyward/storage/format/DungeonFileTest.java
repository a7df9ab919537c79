package keyward.storage.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.random.Seed;
import keyward.rules.Clock;
import keyward.run.Dungeon;
import keyward.solver.Proof;
import keyward.solver.Solver;
import keyward.solver.Verdict;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.Samples;
import keyward.storage.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DungeonFileTest {
    private static final String HALL = """
            {"map": ["......", ".#^:..", "......"],
             "player": {"x": 1, "y": 1}, "door": {"x": 1, "y": 3}, "key": {"x": 6, "y": 1},
             "monsters": [{"x": 6, "y": 3}, {"x": 5, "y": 3, "kind": "ogre"}]}
            """;

    private static Dungeon parse(String text) throws BadFileException {
        return DungeonFile.parse(text, "hall.json", Difficulty.STANDARD);
    }

    private static void assertRefused(String text, String cause) {
        String message = assertThrows(BadFileException.class, () -> parse(text)).getMessage();
        assertTrue(message.startsWith("hall.json: ") && message.contains(cause), message);
        assertEquals(Printable.of(message), message);
    }

    @Test
    void aHandWrittenFloorHasRatsAndNoClock() throws Exception {
        Level level = parse(HALL).level(1);
        assertEquals(Monsters.named("rat"), level.floor().monsters().get(1).kind());
        assertEquals(Clock.STOPPED, level.floor().clock());
        assertEquals(Verdict.PROVED, level.proof().verdict());
    }

    @Test
    void aFloorIsTheSameHoweverItWasSavedOrTyped() throws Exception {
        for (String variant : List.of(
                "\ufeff" + HALL.replace("\n", "\r\n"),
                "// my first\n" + HALL + "/* done */",
                HALL.replace("player", "Player")
                        .replace("\"x\": 6", "\"X\": \"6\"")
                        .replace("3}", "3.0}"),
                HALL.replace("ogre", "O"),
                HALL.replace("}]}", "},], \"clock\": null, \"width\": 6}"))) {
            assertEquals(
                    parse(HALL).level(1).floor().id(),
                    parse(variant).level(1).floor().id(),
                    variant);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "x": 6, "y": 1 | "x": 1, "y": 3                     | key and door are both at 1,3
            "x": 6, "y": 3 | "x": 5, "y": 3                     | two monsters are both at 5,3
            "x": 6, "y": 3 | "x": 2, "y": 2                     | the monster at 2,2 is in a wall
            "x": 6, "y": 3 | "x": 4, "y": 2                     | the monster at 4,2 is in a chasm
            "x": 6, "y": 1 | "x": 3, "y": 2                     | the key at 3,2 is on spikes
            "x": 1, "y": 1 | "x": 0, "y": 0                     | coordinates count from 1
            "x": 6, "y": 1 | "x": 7, "y": 1                     | outside the 6x3 floor
            "x": 6, "y": 1 | "x": 4294967302, "y": 1            | outside the 6x3 floor
            "x": 6, "y": 1 | "x": 1e999999999, "y": 1           | outside the 6x3 floor
            "x": 6, "y": 1 | "x": 5.5, "y": 1                   | key.x is not a whole number
            "x": 6, "y": 1 | "x": true, "y": 1                  | key.x is not a whole number
            "x": 6, "y": 1 | "x": 6                             | key: "y" is missing
            "x": 6, "y": 1 | "x": 6, "y": 1, "X": 5             | key.X is given twice
            "x": 6, "y": 1 | "x": 6, "y": 1,,                   | a comma too many
            "x": 6, "y": 1 | "x": 6 "y": 1                      | not valid JSON at line 2
            "monsters"     | "monstres"                         | unknown field "monstres"
            "monsters"     | "\\u001b[2J"                       | unknown field "?[2J"
            "ogre"         | "dragon"                           | monsters[1].kind is "dragon"
            ["......"      | ["....."                           | row 1 is shorter than the others
            ^:             | ^X                                 | "X" at 4,2 is not terrain
            {"map"         | {"format": 99, "lava": 1, "map"     | needs a newer Keyward
            {"map"         | {"width": 5, "map"                 | width is 5, but the map's is 6
            {"map"         | {"route": "NNX", "map"             | route must be made of N, E, S, W
            {"map"         | {"clock": {"period": 1}, "map"     | clock: the period must be 0, or at least
            {"map"         | {"seed": " ", "map"                | seed: a seed cannot be blank
            "x": 1, "y": 1 | "x": 0, "y": 1                     | coordinates count from 1
            "x": 1, "y": 1 | "x": 1, "y": 0                     | coordinates count from 1
            "x": 6, "y": 1 | "x": 6.5, "y": 1                   | not a whole number: "6.5"
            "x": 6, "y": 1 | "x": 6, "y": 1, "y": 2             | key.y is given twice
            ["......"      | ["......."                         | row 1 is longer than the others
            ^:             | ^X                                 | # wall
            {"map"         | {"height": 5, "map"                | height is 5, but the map's is 3
            {"map"         | {"clock": {"kinds": [warden]}, map | a warden cannot be a reinforcement
            {"map"         | {vaults: [{x:2,y:1,seal:a1e}], map | seal must be 3 to 7 of the letters a-z and _
            }]}            | }]                                 | the file ends early
            }]}            | }]} oops                           | must be an object
            """)
    void aMistakeIsNamed(String from, String to, String cause) {
        assertTrue(HALL.contains(from));
        assertRefused(HALL.replace(from, to), cause);
    }

    @Test
    void whatIsNoDungeonIsRefused() {
        assertRefused(" \n", "it is empty");
        assertRefused("[1]", "it is a list");
        assertRefused("tea", "not a Keyward file");
        assertRefused("{\"map\": [\"..", "ends early");
        assertRefused("{map: []}", "map is empty");
        assertRefused("{format: 99, floors: [], lava: 1}", "needs a newer Keyward");
        assertRefused("{floors: [{format: 99, lava: 1}]}", "needs a newer Keyward");
        assertRefused("{\"floors\": []}", "floors is empty");
        assertRefused("{\"floors\": [" + HALL + "]} {}", "floor 2: \"width\" is missing");
        assertRefused("{\"map\": " + "[".repeat(100_000), "nested too deeply");
    }

    @Test
    void limitsAreNamed(@TempDir Path folder) throws Exception {
        assertRefused(Samples.CALM.replace("4", "2000000000"), "size limit of 1000x1000");
        assertRefused(HALL.replace("\"monsters\": [", "\"monsters\": [" + "{},".repeat(9999)), "limit is 10000");
        assertRefused(Samples.CALM.repeat(10_001), "limit of 10000 floors");
        assertEquals(200, parse(Samples.CALM.repeat(200)).floors());
        assertRefused(HALL.replace("{\"map", "{route: " + "N".repeat(1_000_001) + ", \"map"), "limit of 1000000 moves");
        assertRefused("{map: " + "[".repeat(17) + "]".repeat(17) + "}", "nested too deeply");
        Path file = folder.resolve("big.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Text.MAX_BYTES + 1L);
        }
        assertTrue(refusal(file).contains("64 MB"));
        assertTrue(
                refusal(Files.writeString(file, "// café\n" + HALL, ISO_8859_1)).contains("not UTF-8"));
    }

    private static String refusal(Path file) {
        return assertThrows(BadFileException.class, () -> DungeonFile.read(file, Difficulty.STANDARD))
                .getMessage();
    }

    @Test
    void everyFormThatIsWrittenIsReadBack() throws Exception {
        Seed seed = Seed.parse("a \"quoted\" \\ seed é");
        List<Level> levels = IntStream.rangeClosed(1, 10)
                .mapToObj(depth -> Generator.STANDARD.level(seed, depth))
                .toList();
        Dungeon whole = parse(DungeonFile.json(seed, levels));
        Dungeon lines =
                parse(String.join("\n", levels.stream().map(DungeonFile::line).toList()));
        assertEquals(seed, whole.seed());
        for (Level level : levels) {
            assertEquals(level, whole.level(level.depth()));
            assertEquals(level, lines.level(level.depth()));
            assertEquals(level, parse(DungeonFile.json(level)).level(1));
        }
    }

    @Test
    void anEditedFloorWearsNoStaleProof() throws Exception {
        Level level = parse(Samples.CALM).level(1);
        String line = DungeonFile.line(level);
        Level moved =
                parse(line.replace("\"key\":{\"x\":1", "\"key\":{\"x\":4")).level(1);
        assertNotEquals(level.floor().id(), moved.floor().id());
        assertTrue(moved.proof().par() > 2
                && Solver.proves(moved.floor(), moved.proof().route()));
        Level sealed = parse(line.replace("[\"....\"", "[\"##.#\"")
                        .replace("\"player\":{\"x\":1", "\"player\":{\"x\":3")
                        .replace("\"##.#\",\"....\"", "\"##.#\",\"..#.\""))
                .level(1);
        assertEquals(Proof.Obstacle.KEY_OUT_OF_REACH, sealed.proof().obstacle());
    }

    @Test
    void aFloorIsLaidOutWithARowOrAPieceALine() throws Exception {
        Level level =
                parse(Samples.CALM.replace("}}", "}, clock: {period: 5}}")).level(1);
        assertEquals("""
                {
                  "format": 2,
                  "depth": 1,
                  "id": "ID",
                  "verdict": "proved",
                  "par": 2,
                  "route": "SS",
                  "width": 4,
                  "height": 3,
                  "map": [
                    "....",
                    "....",
                    "...."
                  ],
                  "player": {"x": 1, "y": 1},
                  "door": {"x": 1, "y": 3},
                  "key": {"x": 1, "y": 2},
                  "monsters": [],
                  "clock": {"period": 5, "kinds": ["rat"], "runes": 0, "group": 1}
                }""", DungeonFile.json(level).replace(level.floor().id(), "ID"));
    }

    @Test
    void onlyAFloorThatHurtsStatesItsDamage() throws Exception {
        String line = DungeonFile.line(parse("{map: ['..^.'], player: {x:1,y:1}, key: {x:2,y:1}, door: {x:4,y:1}}")
                .level(1));
        assertTrue(line.contains("\"verdict\":\"winnable\",\"route\":\"EEE\",\"damage\":1,"), line);
        assertFalse(line.contains("clock"), line);
    }

    @Test
    void floorsThatStateNoDepthAreNumberedInOrder() throws Exception {
        for (String text : List.of(HALL + HALL, "{floors: [" + HALL + "," + HALL + "]}")) {
            assertEquals(2, parse(text).level(2).depth());
        }
    }

    @Test
    void aFileOfTooManyValuesIsRefused() {
        assertRefused("{map: [" + "0,".repeat(4_500_000) + "0]}", "size limit of 4500000 values");
    }
}
