package keyward.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.words.WordList.Skipped;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordListTest {
    private final List<Skipped> skipped = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void readsAListAsPeopleSaveIt() throws IOException {
        String text = "\uFEFFWall\r\n\r\n  # spells\r\n\tmend\u00A0\rWALL\nswap # trade places\n   \nblink";
        assertEquals(List.of("wall", "mend", "swap", "blink"), read(text.getBytes(UTF_8)));
        assertEquals(List.of(), skipped);
    }

    @Test
    void foldsCaseTheSameInTurkish() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertEquals(List.of("hide"), WordList.parse("HIDE", skipped::add));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void reportsEachSkippedLineWithItsCause() throws IOException {
        String text = "mend\r\nit's\r\n\r\nice cream\r\ncafé\r\nc#\r\n" + "a".repeat(65);
        assertEquals(List.of("mend"), read(text.getBytes(UTF_8)));
        assertEquals(
                List.of(
                        new Skipped(2, "\"it's\" has \"'\", which is not a letter a-z"),
                        new Skipped(4, "\"ice cream\" is more than one word; put one on each line"),
                        new Skipped(5, "\"caf?\" has U+00E9, which is not a letter a-z"),
                        new Skipped(6, "\"c#\" has \"#\", which is not a letter a-z"),
                        new Skipped(7, "\"" + "a".repeat(40) + "...\" is longer than 64 letters")),
                skipped);
    }

    @Test
    void reasonsCarryNoControlCodes() throws IOException {
        WordList.parse("\u001B[2Jmend\na\u009Bb\na\u202Eb\n\u0007", skipped::add);
        assertEquals(4, skipped.size());
        skipped.forEach(line -> assertTrue(line.reason().matches("[ -~]+")));
    }

    @Test
    void namesTheEncodingWhenItIsNotUtf8() throws IOException {
        assertEquals(List.of("mend"), read("mend\ncafé".getBytes(ISO_8859_1)));
        assertEquals(List.of(), read("mend\nwall".getBytes(UTF_16)));
        assertEquals(3, skipped.size());
        skipped.forEach(line -> assertTrue(line.reason().contains("save the list as UTF-8"), line.reason()));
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
        Exception refusal = assertThrows(WordFileException.class, () -> WordList.parse(text.toString(), skipped::add));
        assertEquals("the list has more than the limit of 1000000 words", refusal.getMessage());
    }

    private List<String> read(byte[] content) throws IOException {
        return WordList.read(Files.write(folder.resolve("list.txt"), content), skipped::add);
    }
}
