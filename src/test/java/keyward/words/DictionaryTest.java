package keyward.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import morfologik.fsa.builders.FSA5Serializer;
import org.junit.jupiter.api.Test;

class DictionaryTest {
    private static final Dictionary SHIPPED = Dictionary.shipped();

    @Test
    void acceptsTheWholeCommittedListAndNothingElse() throws IOException {
        List<String> words = ShippedLists.accepted(Path.of("src/main/words"));
        assertTrue(words.size() >= 172_500);
        assertTrue(words.stream().allMatch(word -> word.length() >= 2 && SHIPPED.contains(word)));
        assertEquals(words.size(), Dictionary.shippedAutomaton().size());
    }

    @Test
    void racksAgreeWithMorfologik() throws IOException {
        List<String> words = ShippedLists.accepted(Path.of("src/main/words"));
        Morfologik oracle = new Morfologik(Morfologik.compile(words, new FSA5Serializer()));
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            String rack = words.get(random.nextInt(words.size()));
            assertEquals(oracle.fromRack(rack), SHIPPED.fromRack(rack), rack);
        }
    }

    @Test
    void offersOnlyAcceptedWordsThatAreNeitherBlockedNorUnfamiliar() throws IOException {
        Set<String> offered = new HashSet<>(SHIPPED.commonFromRack("abcdefghijklmnopqrstuvwxyz".repeat(20)));
        assertTrue(offered.size() > 30_000);
        assertTrue(offered.stream().allMatch(SHIPPED::contains));
        assertTrue(Collections.disjoint(offered, committed("blocked.txt")));
        assertTrue(Collections.disjoint(offered, committed("unfamiliar.txt")));
        for (String word : List.of("bitches", "damned", "retarded", "xiv", "ii", "etc", "mph", "cs", "qat")) {
            assertFalse(offered.contains(word), word);
        }
        assertTrue(SHIPPED.contains("damned"));
    }

    @Test
    void everydayWordsAreOfferedAndSlangIsOnlyAccepted() {
        for (String word : List.of("cafe", "cliche", "app", "bot", "tech", "admin", "intro", "max", "less", "spikes")) {
            assertTrue(SHIPPED.commonFromRack(word).contains(word), word);
        }
        for (String word : List.of("noob", "config", "jalapeno", "honester", "beeves")) {
            assertTrue(SHIPPED.contains(word), word);
            assertFalse(SHIPPED.commonFromRack(word).contains(word), word);
        }
    }

    @Test
    void aPrefixUsesUpItsLetters() {
        assertTrue(SHIPPED.canComplete("wal", "lawl"));
        assertTrue(SHIPPED.canComplete("wall", "lawl"));
        assertFalse(SHIPPED.canComplete("wall", "law"));
        assertFalse(SHIPPED.canComplete("wal", "law"));
        assertFalse(SHIPPED.canComplete("", "qx"));
        assertFalse(SHIPPED.canComplete("W", "Wall"));
    }

    @Test
    void addedWordsAreAcceptedButNotOffered() {
        Dictionary mine = SHIPPED.with(List.of("zzyq", "mend"), List.of());
        assertTrue(mine.contains("zzyq") && mine.canComplete("zzy", "qyzz"));
        assertTrue(mine.fromRack("qyzz").contains("zzyq"));
        assertEquals(List.of("zzyq"), mine.matching("zz_q"));
        assertFalse(mine.commonFromRack("qyzz").contains("zzyq"));
        assertEquals(SHIPPED.fromRack("mend"), mine.fromRack("mend"));
        assertFalse(SHIPPED.contains("zzyq"));
    }

    @Test
    void removedWordsLeaveEveryQuery() {
        Dictionary mine = SHIPPED.with(List.of(), List.of("freeze"));
        assertFalse(mine.contains("freeze"));
        assertFalse(mine.canComplete("freez", "freeze"));
        assertTrue(mine.canComplete("freez", "freezer"));
        assertFalse(mine.fromRack("freeze").contains("freeze"));
        assertFalse(mine.commonFromRack("freeze").contains("freeze"));
        assertFalse(mine.matching("freez_").contains("freeze"));
    }

    @Test
    void aPrefixGoesWithItsLastWord() {
        List<String> added = List.of("zzyqa", "zzyqb");
        assertTrue(SHIPPED.with(added, List.of("zzyqa")).canComplete("zzyq", "zzyqab"));
        assertFalse(SHIPPED.with(added, added).canComplete("zzyq", "zzyqab"));
    }

    @Test
    void aWordInBothListsIsRemoved() {
        assertFalse(SHIPPED.with(List.of("mend"), List.of("mend")).contains("mend"));
    }

    private static List<String> committed(String list) throws IOException {
        return ShippedLists.read(Path.of("src/main/words", list));
    }
}
