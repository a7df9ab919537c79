package keyward.puzzle;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Terrain;
import keyward.rules.Kind;
import keyward.run.Spellbook;
import keyward.storage.BadFileException;
import keyward.storage.disk.OpenedFile;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;

/** After a change of rules, {@code -Dkeyward.rewrite=true} puts each puzzle's new minimum and solution in the file. */
class CampaignTest {
    private static final Path FILE = Path.of("saves/campaign.json");
    private static final Spellbook BOOK = new Spellbook(Dictionary.shipped());

    private static List<Level> levels() throws BadFileException {
        return OpenedFile.read(FILE).claims();
    }

    private static Shortest solve(Level level) {
        return ShortestSearch.withWords(
                ShortestSearch.alone(level, Difficulty.STANDARD), BOOK, ShortestSearch.Limit.QUICK);
    }

    private static void rewrite() throws Exception {
        Iterator<Level> levels = levels().iterator();
        String text = Pattern.compile("\"shortest\": \\d+,(\\s*)\"solution\": \\[.*]")
                .matcher(Files.readString(FILE))
                .replaceAll(old -> {
                    Shortest found = solve(levels.next());
                    String commands = found.commands().stream()
                            .map(command -> '"' + command + '"')
                            .collect(Collectors.joining(", "));
                    return found.solved()
                            ? "\"shortest\": " + found.turns() + ",$1\"solution\": [" + commands + "]"
                            : "$0";
                });
        Files.writeString(FILE, text);
    }

    @Test
    void eachPuzzleHasTheMinimumAndTheSolutionThatItsHintWasWrittenFor() throws Exception {
        if (Boolean.getBoolean("keyward.rewrite")) {
            rewrite();
        }
        assertAll(levels().stream().map(level -> () -> {
            Shortest found = solve(level);
            String title = level.notes().title();
            assertEquals(Shortest.Result.SOLVED, found.result(), title);
            assertEquals(level.notes().shortest(), found.turns(), title);
            assertEquals(level.notes().solution(), found.commands(), title);
            assertTrue(
                    found.solutions().intValueExact() <= PuzzleGenerator.MOST_SOLUTIONS,
                    title + " has " + found.solutions() + " solutions");
        }));
    }

    @Test
    void thereAreFortyOrMoreEachWithATitleOfItsOwnAndAHint() throws BadFileException {
        List<Level> levels = levels();
        assertTrue(levels.size() >= 40);
        assertEquals(
                levels.size(),
                levels.stream().map(level -> level.notes().title()).distinct().count());
        for (Level level : levels) {
            assertTrue(level.floor().puzzle()
                    && !level.notes().title().isEmpty()
                    && !level.notes().hint().isEmpty());
        }
    }

    @Test
    void everyMonsterBossAndTerrainIsTaught() throws BadFileException {
        List<Kind> kinds = new ArrayList<>(Monsters.ALL);
        StringBuilder rows = new StringBuilder();
        for (Level level : levels()) {
            level.floor().monsters().forEach(monster -> kinds.remove(monster.kind()));
            IntStream.rangeClosed(1, level.floor().grid().height())
                    .forEach(y -> rows.append(level.floor().grid().row(y)));
        }
        assertEquals(List.of(), kinds);
        assertEquals(
                List.of(),
                Stream.of(Terrain.values())
                        .filter(terrain -> rows.indexOf(String.valueOf(terrain.symbol())) < 0)
                        .toList());
    }
}
