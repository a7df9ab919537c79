package keyward.cli.words;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.UsageException;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "words",
        description = "Check words, find anagrams, or compile a word list.",
        footer = {
            "  keyward words check dungeon",
            "  keyward words find retains",
            "  keyward words compile list.txt -o mine.kwd"
        })
public final class WordsCommand implements Callable<Integer> {
    @Mixin
    DictionaryOption dictionary = new DictionaryOption();

    private final Environment environment;

    private WordsCommand(Environment environment) {
        this.environment = environment;
    }

    public static CommandLine create(Environment environment) {
        return new CommandLine(new WordsCommand(environment)).addSubcommand(new CompileCommand(environment));
    }

    @Command(description = "Say whether each word can be cast. The status is 1 if any cannot.")
    int check(@Parameters(paramLabel = "WORD", arity = "1..*", description = "A word, in any case.") List<String> words)
            throws BadFileException {
        Predicate<String> accepted = dictionary.accepted(environment);
        PrintWriter out = environment.writer();
        boolean all = true;
        for (String typed : words) {
            String word = typed.strip().toLowerCase(Locale.ROOT);
            boolean known = accepted.test(word);
            out.print(Printable.of(word) + (known ? ": yes\n" : ": no\n"));
            all &= known;
        }
        out.flush();
        return all ? Exit.YES : Exit.NO;
    }

    @Command(description = "List the words that some letters can spell, longest first.")
    int find(
            @Parameters(paramLabel = "LETTERS", description = "A rack such as retains, or a pattern such as _a_e.")
                    String letters)
            throws BadFileException {
        String query = letters.replace(" ", "").toLowerCase(Locale.ROOT);
        if (!query.matches("[a-z_]+")) {
            throw new UsageException("give letters a-z, or a pattern with _ for any letter, not '" + letters + "'");
        }
        String words = dictionary.find(environment, query).stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(word -> word + "\n")
                .collect(Collectors.joining());
        environment.out().print(words);
        return words.isEmpty() ? Exit.NO : Exit.YES;
    }

    @Override
    public Integer call() {
        throw new UsageException("words needs one of check, find or compile");
    }
}
