package keyward.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import morfologik.fsa.builders.FSA5Serializer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class AutomatonTest {
    /** Few letters, so that words share much; a and z are the ends of the header's bits. */
    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.strings()
                .withChars("abcz")
                .ofMinLength(1)
                .ofMaxLength(6)
                .list()
                .ofMinSize(1)
                .ofMaxSize(80);
    }

    @Provide
    Arbitrary<String> pattern() {
        return Arbitraries.strings().withChars("abz_").ofMaxLength(4);
    }

    @Property(tries = 200, seed = "1")
    void agreesWithMorfologikAfterBeingStored(
            @ForAll("words") List<String> words, @ForAll("words") List<String> queries) throws IOException {
        Automaton ours = Automaton.fromBytes(Automaton.compile(words).toBytes());
        Morfologik oracle = new Morfologik(Morfologik.compile(new TreeSet<>(words), new FSA5Serializer()));
        assertEquals(new HashSet<>(words).size(), ours.size());
        assertTrue(words.stream().allMatch(ours::contains));
        for (String query : queries) {
            assertEquals(oracle.contains(query.getBytes(ISO_8859_1)), ours.contains(query), query);
            assertEquals(oracle.hasPrefix(query.getBytes(ISO_8859_1)), ours.hasPrefix(query), query);
            assertEquals(oracle.fromRack(query), ours.fromRack(query), query);
        }
    }

    @Property(tries = 200, seed = "2")
    void patternsAgreeWithRegularExpressions(@ForAll("words") List<String> words, @ForAll("pattern") String pattern) {
        List<String> expected = new TreeSet<>(words)
                .stream()
                        .filter(word -> word.matches(pattern.replace('_', '.')))
                        .toList();
        assertEquals(expected, Automaton.compile(words).matching(pattern));
    }

    @Property(tries = 200, seed = "3")
    void hasOneStateForEachDistinctSetOfEndings(@ForAll("words") List<String> words) {
        Map<String, Set<String>> endingsByPrefix = new HashMap<>();
        for (String word : words) {
            for (int cut = 0; cut <= word.length(); cut++) {
                endingsByPrefix
                        .computeIfAbsent(word.substring(0, cut), prefix -> new HashSet<>())
                        .add(word.substring(cut));
            }
        }
        long statesAndArcs = 0;
        for (Set<String> endings : new HashSet<>(endingsByPrefix.values())) {
            statesAndArcs += 1
                    + endings.stream()
                            .filter(ending -> !ending.isEmpty())
                            .map(ending -> ending.charAt(0))
                            .distinct()
                            .count();
        }
        assertEquals(statesAndArcs, Automaton.compile(words).cellCount());
    }

    @Test
    void orderAndRepeatsDoNotChangeTheFile() {
        assertArrayEquals(
                Automaton.compile(List.of("mend", "mends", "wall")).toBytes(),
                Automaton.compile(List.of("wall", "mends", "wall", "mend")).toBytes());
    }

    @Test
    void anEmptyListMatchesNothing() throws IOException {
        Automaton empty = Automaton.fromBytes(Automaton.compile(List.of()).toBytes());
        assertFalse(empty.contains(""));
        assertFalse(empty.hasPrefix(""));
        assertEquals(List.of(), empty.fromRack("abc"));
        assertEquals(List.of(), empty.matching(""));
    }

    @Test
    void otherCharactersMatchNothing() {
        Automaton automaton = Automaton.compile(List.of("a", "ab", "az"));
        for (String text : List.of("A", "a{", "a`", "aé", "a\u0082", " ")) {
            assertFalse(automaton.contains(text), text);
            assertFalse(automaton.hasPrefix(text), text);
            assertEquals(List.of(), automaton.matching(text));
        }
        assertEquals(List.of("a"), automaton.fromRack("a{B_é"));
    }

    @Test
    void theLongestWordWorksWithLongerQueries() throws IOException {
        String longest = "a".repeat(Automaton.MAX_WORD_LENGTH);
        Automaton automaton =
                Automaton.fromBytes(Automaton.compile(List.of(longest)).toBytes());
        assertEquals(List.of(longest), automaton.fromRack("a".repeat(1000)));
        assertEquals(List.of(longest), automaton.matching("_".repeat(longest.length())));
        assertEquals(List.of(), automaton.matching("_".repeat(1000)));
    }

    @Test
    void refusesToCompileWhatIsNotAWord() {
        for (String text : List.of("", "Mend", "it's", "a".repeat(Automaton.MAX_WORD_LENGTH + 1))) {
            assertThrows(IllegalArgumentException.class, () -> Automaton.compile(List.of("mend", text)), text);
        }
    }
}
