package keyward.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.boons.Build;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.content.ranks.Ranks;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.content.words.TrueWords;
import keyward.grid.Terrain;
import keyward.rules.Kind;
import keyward.run.Tally;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the tables in the manual true to the game's own. {@code -Dkeyward.rewrite=true} rewrites them. */
class ManualTest {
    private static final Set<String> ON_BOONS_PAGE = Set.of("builds", "boons", "heroes");

    private static final Keymap DEFAULTS = Keymap.of(Map.of());

    static Stream<Arguments> tables() {
        return Stream.of(
                Arguments.of(
                        "keys",
                        table(
                                "Keys | Name in config | What it does",
                                Arrays.stream(Control.values())
                                        .map(control -> "`" + String.join("` `", control.defaults) + "` | "
                                                + control.id() + " | " + purpose(control)))),
                Arguments.of(
                        "shortcuts",
                        table(
                                "Key | Name in config",
                                Boons.ALL.stream()
                                        .filter(boon -> !DEFAULTS.keys(boon).isEmpty())
                                        .map(boon ->
                                                "`" + String.join("` `", DEFAULTS.keys(boon)) + "` | " + boon.id()))),
                Arguments.of(
                        "bestiary",
                        table(
                                "Letter | Monster | Health | Damage | Found in | Rule",
                                Monsters.ALL.stream().map(ManualTest::row))),
                Arguments.of(
                        "regions",
                        table(
                                "Region | Act | Alphabet | What to know",
                                Regions.ALL.stream()
                                        .map(region -> English.capital(region.id()) + " | " + region.act() + " | `"
                                                + region.alphabet().stream()
                                                        .map(kind -> "" + kind.letter())
                                                        .collect(Collectors.joining())
                                                + "` | " + region.description()))),
                Arguments.of(
                        "ranks",
                        table(
                                "Rank | Adds",
                                IntStream.range(0, Ranks.ALL.size())
                                        .mapToObj(index -> (index + 1) + " | "
                                                + Ranks.ALL.get(index).rule()))),
                Arguments.of(
                        "bosses",
                        table(
                                "Boss | Letter",
                                Monsters.ALL.stream()
                                        .flatMap(kind -> kind.roles().stream().map(role -> kind.id() + " | " + role)))),
                Arguments.of(
                        "terrain",
                        table(
                                "In a file | Terrain",
                                Arrays.stream(Terrain.values())
                                        .map(terrain -> "`" + terrain.symbol() + "` | " + Describer.terrain(terrain)))),
                Arguments.of(
                        "words",
                        table(
                                "True word | Effect",
                                TrueWords.ALL.stream()
                                        .map(word ->
                                                English.upper(word.word()) + " | " + English.capital(word.effect())))),
                Arguments.of(
                        "builds",
                        table(
                                "Build | How it wins",
                                Arrays.stream(Build.values())
                                        .map(build -> English.capital(build.id()) + " | " + build.plan()))),
                Arguments.of(
                        "boons",
                        table(
                                "Boon | Build | Effect",
                                Boons.ALL.stream()
                                        .sorted(Comparator.comparing(Boon::build)
                                                .thenComparing(Boon::rare))
                                        .map(boon -> English.capital(boon.id()) + (boon.rare() ? " (rare)" : "") + " | "
                                                + English.capital(boon.build().id()) + " | "
                                                + Describer.boon(boon)))),
                Arguments.of(
                        "heroes",
                        table(
                                "Hero | How it plays",
                                Heroes.ALL.stream()
                                        .map(hero -> English.capital(hero.id()) + " | " + Offer.hero(hero)))),
                Arguments.of(
                        "score",
                        table(
                                "For | Points",
                                Stream.of(
                                        "Clearing a floor | " + Tally.FLOOR + ", and " + Tally.UNHURT
                                                + " more if unhurt on it",
                                        "A monster that dies in view | " + Tally.KILL + ", or " + Tally.BOSS
                                                + " for a boss",
                                        "A word | Its length squared, for each monster that it strikes",
                                        "A vault | " + Tally.VAULT,
                                        "Winning | " + Tally.WIN + ", and " + Tally.HEALTH_LEFT
                                                + " for each health left"))));
    }

    private static String purpose(Control control) {
        return switch (control) {
            case NORTH, SOUTH, WEST, EAST -> "Move or attack";
            case WAIT -> "Stand for a turn";
            case RUN_NORTH, RUN_SOUTH, RUN_WEST, RUN_EAST -> "Run until something changes";
            case EXPLORE -> "Walk to unseen ground, runes and inscriptions";
            case GO -> "Walk to the key, then to the door, exploring until they are found";
            case DOOR -> "Walk to the door, or go down from it";
            case ARRIVAL -> "Walk to the arrival tile, or go up from it";
            case CAST -> "Spell a word";
            case DROP -> "Drop a letter";
            case BOON -> "Then a digit: use the action boon in that slot";
            case LOOK -> "Read the rule of anything on the map";
            case PACK -> "List letters, true words, boons and seals";
            case LOG -> "Scroll through the log";
            case UNDO, HINT -> "In a puzzle or a practice run";
            case RESTART -> "Put a puzzle back as it began";
            case PUZZLES -> "List the puzzles";
            case HELP -> "Show the keys and a legend";
            case MENU -> "New run, seed, daily, load, scores and settings";
            case QUIT -> "Save and quit";
        };
    }

    private static String row(Kind kind) {
        String floors = Stream.concat(
                        Regions.ALL.stream()
                                .filter(region -> region.alphabet().contains(kind))
                                .map(Region::id),
                        Monsters.BOSSES.stream()
                                .filter(finale -> finale.boss().equals(kind))
                                .map(finale -> "the end of act " + finale.act()))
                .collect(Collectors.joining(", "));
        return String.join(
                " | ",
                "`" + kind.letter() + "`",
                kind.id(),
                "" + kind.health(),
                "" + kind.damage(),
                floors,
                kind.rule());
    }

    private static String table(String heading, Stream<String> rows) {
        String rule = "|---".repeat(heading.split("\\|", -1).length) + "|\n";
        return "| " + heading + " |\n" + rule
                + rows.map(row -> "| " + row + " |\n").collect(Collectors.joining());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tables")
    void theManualHasTheGamesOwnTable(String name, String table) throws IOException {
        Path file = Path.of("docs", ON_BOONS_PAGE.contains(name) ? "boons.md" : "playing.md");
        String page = Files.readString(file);
        String opening = "<!-- " + name + " -->\n";
        int from = page.indexOf(opening) + opening.length();
        int to = page.indexOf("<!-- /" + name + " -->");
        if (Boolean.getBoolean("keyward.rewrite")) {
            Files.writeString(file, page.substring(0, from) + table + page.substring(to));
        } else {
            assertEquals(table, page.substring(from, to), "run this test with -Dkeyward.rewrite=true");
        }
    }
}
