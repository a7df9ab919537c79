package keyward.cli.words;

import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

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

    private WordsCommand() {}

    public static CommandLine create(Environment environment) {
        WordsCommand words = new WordsCommand();
        CommandLine line = new CommandLine(words);
        for (Object command : List.of(
                new CheckCommand(environment, words.dictionary),
                new FindCommand(environment, words.dictionary),
                new CompileCommand(environment))) {
            line.addSubcommand(command);
        }
        return line;
    }

    @Override
    public Integer call() {
        throw new UsageException("words needs one of check, find or compile");
    }
}
