package keyward.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The build step that compiles the committed lists into the resources that {@link Dictionary} loads. */
public final class ShippedLists {
    private ShippedLists() {}

    /** Takes the folder of lists and the folder to write to. */
    public static void main(String[] args) throws IOException {
        Path lists = Path.of(args[0]);
        Path out = Files.createDirectories(Path.of(args[1]));
        List<String> accepted = read(lists.resolve("accepted.txt"));
        Set<String> common = new LinkedHashSet<>(read(lists.resolve("common.txt")));
        read(lists.resolve("unfamiliar.txt")).forEach(common::remove);
        read(lists.resolve("blocked.txt")).forEach(common::remove);
        Files.write(
                out.resolve(Dictionary.ACCEPTED_RESOURCE),
                Automaton.compile(accepted).toBytes());
        Files.write(
                out.resolve(Dictionary.COMMON_RESOURCE),
                Automaton.compile(common).toBytes());
    }

    /** A mistyped line fails the build: skipping it could let a blocked word through. */
    static List<String> read(Path list) throws IOException {
        return WordList.read(list, skipped -> {
            throw new IllegalArgumentException(list + ", line " + skipped.line() + ": " + skipped.reason());
        });
    }
}
