package keyward.cli.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.Output;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Say whether each word can be cast. The status is 1 if any cannot.")
final class CheckCommand implements Callable<Integer> {
    private final Environment environment;
    private final DictionaryOption dictionary;

    @Parameters(paramLabel = "WORD", arity = "1..*", description = "A word, in any case.")
    List<String> words = new ArrayList<>();

    CheckCommand(Environment environment, DictionaryOption dictionary) {
        this.environment = environment;
        this.dictionary = dictionary;
    }

    @Override
    public Integer call() throws BadFileException {
        Predicate<String> accepted = dictionary.accepted(environment);
        boolean all = true;
        try (Output output = new Output(environment.out())) {
            for (String typed : words) {
                String word = typed.strip().toLowerCase(Locale.ROOT);
                boolean known = accepted.test(word);
                output.print(Printable.of(word) + (known ? ": yes\n" : ": no\n"));
                all &= known;
            }
        }
        return all ? Exit.YES : Exit.NO;
    }
}
