package keyward.cli.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.Output;
import keyward.cli.common.UsageException;
import keyward.storage.BadFileException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "find", description = "List the words that some letters can spell, longest first.")
final class FindCommand implements Callable<Integer> {
    private final Environment environment;
    private final DictionaryOption dictionary;

    @Parameters(paramLabel = "LETTERS", description = "A rack such as retains, or a pattern such as _a_e.")
    String letters = "";

    FindCommand(Environment environment, DictionaryOption dictionary) {
        this.environment = environment;
        this.dictionary = dictionary;
    }

    @Override
    public Integer call() throws BadFileException {
        String query = letters.replace(" ", "").toLowerCase(Locale.ROOT);
        if (!query.matches("[a-z_]+")) {
            throw new UsageException("give letters a-z, or a pattern with _ for any letter, not '" + letters + "'");
        }
        List<String> words = new ArrayList<>(dictionary.find(environment, query));
        words.sort(Comparator.comparingInt(String::length).reversed());
        try (Output output = new Output(environment.out())) {
            words.forEach(word -> output.print(word + "\n"));
        }
        return words.isEmpty() ? Exit.NO : Exit.YES;
    }
}
