package keyward.cli.words;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import keyward.cli.Cli;
import keyward.words.Dictionary;
import keyward.words.WordList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordsCommandTest {
    private final Cli cli;
    private final Path compiled;

    WordsCommandTest(@TempDir Path home) {
        cli = new Cli(home);
        compiled = home.resolve("mine.kwd");
    }

    @Test
    void aListAsPeopleSaveItCompilesAndIsQueried() throws IOException {
        Cli.Result result = compile("\uFEFFTea\r\n eat \r\n\r\nit's\r\nat\r\nTEA\r\n");
        assertEquals("", result.ok());
        assertTrue(
                result.err().contains("skipped 1 line (line 4: ")
                        && result.err().contains("3 words"),
                result.err());
        assertEquals(
                "eat\ntea\nat\n",
                cli.run("words find ATEX --dictionary", compiled).ok());
        assertEquals("tea\n", cli.run("words find _e_ --dictionary", compiled).ok());
        assertEquals(
                new Cli.Result(1, "tea: yes\nkey: no\n", ""),
                cli.run("words --dictionary", compiled, "check", "Tea", "key"));
        assertEquals(new Cli.Result(1, "", ""), cli.run("words find zz --dictionary", compiled));
        assertEquals(Set.of("list.txt", "mine.kwd"), Set.of(cli.home().toFile().list()));
    }

    @Test
    void anEmptyResultLeavesTheOldFile() throws IOException {
        compile("tea").ok();
        byte[] before = Files.readAllBytes(compiled);
        compile("# nothing\n").refused("no words");
        assertArrayEquals(before, Files.readAllBytes(compiled));
    }

    @Test
    void neitherTheListNorAFolderIsReplaced() throws IOException {
        Path list = cli.write("list.txt", "tea");
        cli.run("words compile", list, "-o", list).refused("the word list itself");
        cli.run("words compile", list, "-o", cli.home()).refused("not an ordinary file");
        assertEquals("tea", Files.readString(list));
    }

    @Test
    void aDamagedDictionaryIsRefused() throws IOException {
        compile("tea").ok();
        byte[] whole = Files.readAllBytes(compiled);
        Files.write(compiled, Arrays.copyOf(whole, whole.length - 1));
        cli.run("words check tea --dictionary", compiled).refused("damaged");
    }

    @Test
    void thePlayersListsApplyUnlessADictionaryIsGiven() throws IOException {
        cli.write("config/words-added.txt", "zorkmid\n");
        cli.write("config/words-removed.txt", "tea\n");
        assertEquals(
                "zorkmid: yes\ntea: no\n", cli.run("words check zorkmid tea").out());
        assertTrue(cli.run("words find dimkroz").ok().startsWith("zorkmid\n"));
        assertFalse(cli.run("words find tea").ok().contains("tea"));
        compile("tea").ok();
        assertEquals(
                "zorkmid: no\ntea: yes\n",
                cli.run("words check zorkmid tea --dictionary", compiled).out());
    }

    @Test
    void blockedWordsAreAcceptedButNeverVolunteered() throws IOException {
        List<String> blocked = WordList.parse(Files.readString(Path.of("src/main/words/blocked.txt")))
                .words();
        List<String> found = cli.run("words find _____").ok().lines().toList();
        assertTrue(found.contains("house") && Collections.disjoint(Set.copyOf(found), blocked));
        String castable = Dictionary.shipped().matching("_____").stream()
                .filter(blocked::contains)
                .findFirst()
                .orElseThrow();
        assertEquals(0, cli.run("words check", castable).status());
    }

    @Test
    void findLeavesOutRareSlursAndTheirInflections() {
        List<String> found = cli.run("words find bongos").ok().lines().toList();
        assertTrue(found.contains("bongos"));
        assertTrue(Collections.disjoint(found, List.of("boong", "boongs")), found.toString());
    }

    private Cli.Result compile(String list) throws IOException {
        return cli.run("words compile", cli.write("list.txt", list), "-o", compiled);
    }

    @Test
    void onlyADictionaryIsReplaced() throws IOException {
        Path list = cli.write("list.txt", "tea");
        Path save = cli.write("run.json", "{}");
        cli.run("words compile", list, "-o", save).refused("not a compiled dictionary");
        assertEquals("{}", Files.readString(save));
        Path unnamed = cli.write("words.bin", "");
        for (Path output : List.of(unnamed, unnamed, cli.write("mine.kwd", "damaged"))) {
            cli.run("words compile", list, "-o", output).ok();
            cli.run("words check tea --dictionary", output).ok();
        }
    }
}
