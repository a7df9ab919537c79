package keyward.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTest {
    @Test
    void readsAListAsPeopleSaveIt() throws IOException {
        WordList list = WordList.parse(
                "\uFEFFWall\r\n\r\n  # spells\r\n\tmend\u00A0\rWALL\nswap # trade places\n   \nCafé\nnai\u0308ve");
        assertEquals(List.of("wall", "mend", "swap", "cafe", "naive"), list.words());
        assertNull(list.leftOut());
    }

    @Test
    void foldsCaseTheSameInTurkish() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertEquals(List.of("hide"), WordList.parse("HIDE").words());
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "owl/SM",
                "owl/S po:noun",
                "owl 12",
                "owl\t0.5",
                "owl;50",
                "\"owl\",3",
                "owl,,",
                "  12 owl",
                "3. owl",
                "OWL a night bird [n -S]",
                "owl: a night bird",
                "owl - a bird",
                "owl\ta night bird"
            })
    void takesTheWordFromALineWithMore(String line) throws IOException {
        WordList list = WordList.parse(line);
        assertEquals(List.of("owl"), list.words());
        assertTrue(list.leftOut().startsWith("kept only the word on 1 line (line 1: \"owl\" from "), list.leftOut());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ice cream", "ICE CREAM", "owl, bat", "owl\tbat\telk", "and/or", "it's", "x-ray", "c#", "mp3"})
    void neverGuessesWhichPartIsTheWord(String line) throws IOException {
        WordList list = WordList.parse(line);
        assertEquals(List.of(), list.words());
        assertEquals(1, list.skippedLines());
    }

    @Test
    void sumsUpSkippedLinesWithTheFirstCauses() throws IOException {
        WordList list = WordList.parse("mend\nit's\n\nice cream\n" + "a".repeat(65) + "\n1".repeat(5000));
        assertEquals(
                "skipped 5003 lines (line 2: \"it's\" has \"'\", which is not a letter a-z; "
                        + "line 4: \"ice cream\" is more than one word; "
                        + "line 5: \"" + "a".repeat(40) + "...\" is longer than 64 letters; and 5000 more)",
                list.leftOut());
    }

    @Test
    void theSummaryCarriesNoControlCodes() throws IOException {
        WordList list = WordList.parse("\u001B[2Jmend\na\u009Bb\na\u202Eb\nOWL a\u0007");
        assertEquals(3, list.skippedLines());
        assertTrue(list.leftOut().matches("[ -~]+"));
    }

    @Test
    void refusesMoreWordsThanCanBeCompiled() {
        StringBuilder text = new StringBuilder();
        for (int word = 0; word <= Automaton.MAX_WORDS; word++) {
            for (int shift = 0; shift <= 20; shift += 4) {
                text.append((char) ('a' + ((word >> shift) & 15)));
            }
            text.append('\n');
        }
        Exception refusal = assertThrows(WordFileException.class, () -> WordList.parse(text.toString()));
        assertEquals("the list has more than the limit of 1000000 words", refusal.getMessage());
    }
}
