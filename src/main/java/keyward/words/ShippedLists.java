package keyward.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The build step that compiles the committed lists into the resources that {@link Dictionary} loads. */
public final class ShippedLists {
    private ShippedLists() {}

    /** Takes the folder of lists and the folder to write to. */
    public static void main(String[] args) throws IOException {
        Path lists = Path.of(args[0]);
        Path out = Files.createDirectories(Path.of(args[1]));
        List<String> accepted = accepted(lists);
        Set<String> common = new LinkedHashSet<>(read(lists.resolve("common.txt")));
        common.addAll(read(lists.resolve("everyday.txt")));
        read(lists.resolve("unfamiliar.txt")).forEach(common::remove);
        read(lists.resolve("blocked.txt")).forEach(common::remove);
        Files.write(
                out.resolve(Dictionary.ACCEPTED_RESOURCE),
                Automaton.compile(accepted).toBytes());
        Files.write(
                out.resolve(Dictionary.COMMON_RESOURCE),
                Automaton.compile(common).toBytes());
    }

    static List<String> accepted(Path lists) throws IOException {
        Set<String> words = new TreeSet<>();
        for (String name : List.of("accepted.txt", "everyday.txt", "informal.txt")) {
            words.addAll(read(lists.resolve(name)));
        }
        return List.copyOf(words);
    }

    /** A mistyped line fails the build: skipping it could let a blocked word through. */
    static List<String> read(Path file) throws IOException {
        WordList list = WordList.parse(Files.readString(file));
        if (list.leftOut() != null) {
            throw new WordFileException(file + ": " + list.leftOut());
        }
        return list.words();
    }
}
