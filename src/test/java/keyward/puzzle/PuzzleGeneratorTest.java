package keyward.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.random.Seed;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.storage.BadFileException;
import keyward.storage.format.DungeonFile;
import keyward.words.Dictionary;
import org.junit.jupiter.api.Test;

class PuzzleGeneratorTest {
    private static final PuzzleGenerator GENERATOR = new PuzzleGenerator();

    @Test
    void itsPuzzlesAreTightAndMostNeedAWord() {
        Spellbook book = new Spellbook(Dictionary.shipped());
        List<Level> levels = LongStream.range(0, Long.MAX_VALUE)
                .mapToObj(number -> GENERATOR.attempt(Seed.of(1), number))
                .filter(Objects::nonNull)
                .limit(8)
                .toList();
        int needWords = 0;
        for (Level level : levels) {
            Game start = ShortestSearch.alone(level, Difficulty.STANDARD);
            Shortest found = ShortestSearch.withWords(start, book, ShortestSearch.Limit.FULL);
            assertEquals(level.notes().shortest(), found.turns());
            assertTrue(found.solutions().intValueExact() <= 3);
            assertTrue(level.grade() >= 1);
            needWords += ShortestSearch.withoutWords(start, ShortestSearch.Limit.FULL)
                            .solved()
                    ? 0
                    : 1;
        }
        assertTrue(needWords > 4, needWords + " need a word");
    }

    @Test
    void aBoardThatTheObviousPlayWinsIsNoPuzzle() throws BadFileException {
        for (String map : List.of("@.r!+", "@..!+")) {
            String json = "{\"puzzle\":true,\"awake\":true,\"map\":[\"" + map + "\"]}";
            assertNull(GENERATOR.judge(
                    DungeonFile.parse(json, "test", Difficulty.STANDARD)
                            .level(1)
                            .floor(),
                    null));
        }
    }
}
