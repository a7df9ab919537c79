package keyward.cli.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.config.WordListFile;
import keyward.storage.disk.Disk;
import keyward.ui.English;
import keyward.words.Automaton;
import keyward.words.WordList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compile", description = "Compile a word list for --dictionary, summing up what it leaves out.")
final class CompileCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(paramLabel = "LIST", description = "Text with one word a line, in any order and case.")
    Path list = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The file to write.")
    Path output = Path.of("");

    CompileCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        WordList read = WordListFile.read(list, environment.err()::println);
        List<String> words = read.words();
        if (words.isEmpty()) {
            throw new BadFileException(list, "it has no words, so nothing was written");
        }
        byte[] compiled = Automaton.compile(words).toBytes();
        try {
            write(compiled);
        } catch (IOException e) {
            throw new BadFileException(output, e);
        }
        environment
                .err()
                .println(Printable.of(output + ": " + English.count(words.size(), "word") + " in "
                        + English.count(compiled.length, "byte") + "; " + English.count(read.skippedLines(), "line")
                        + " skipped"));
        return Exit.YES;
    }

    private void write(byte[] compiled) throws IOException {
        Path target = Disk.replaceable(output);
        if (Files.exists(output)) {
            if (Files.isSameFile(output, list)) {
                throw new IOException("it is the word list itself; choose another name for the compiled file");
            }
            if (Files.size(output) > 0 && !holdsDictionary()) {
                throw new IOException("it already exists and is not a compiled dictionary; choose another name");
            }
        }
        Disk.replace(target, out -> out.write(compiled));
    }

    /** A damaged one is known by its name. */
    private boolean holdsDictionary() {
        try {
            Automaton.read(output);
            return true;
        } catch (IOException e) {
            return output.toString().endsWith(".kwd");
        }
    }
}
