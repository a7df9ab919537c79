package keyward.cli.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import keyward.cli.common.Environment;
import keyward.storage.BadFileException;
import keyward.words.Automaton;
import keyward.words.Dictionary;
import keyward.words.WordList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The words to query: a compiled file alone, or else the game's with the player's changes. */
final class DictionaryOption {
    private static final String BLOCKED = "blocked.txt";

    @Option(
            names = "--dictionary",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "Check or find in this compiled file, not in the game's words.")
    @Nullable
    Path file;

    Predicate<String> accepted(Environment environment) throws BadFileException {
        return file != null ? read(file)::contains : games(environment)::contains;
    }

    /** The words that a rack can spell, or that fit a pattern. The game's own slurs and profanity are left out. */
    List<String> find(Environment environment, String letters) throws BadFileException {
        boolean pattern = letters.indexOf('_') >= 0;
        if (file != null) {
            return pattern ? read(file).matching(letters) : read(file).fromRack(letters);
        }
        Dictionary dictionary = games(environment);
        Set<String> blocked = blocked();
        return (pattern ? dictionary.matching(letters) : dictionary.fromRack(letters))
                .stream().filter(word -> !blocked.contains(word)).toList();
    }

    private static Dictionary games(Environment environment) throws BadFileException {
        return environment.config().dictionary(warning -> environment.err().println("keyward: " + warning));
    }

    private static Automaton read(Path compiled) throws BadFileException {
        try {
            return Automaton.read(compiled);
        } catch (IOException e) {
            throw new BadFileException(compiled, e);
        }
    }

    private static Set<String> blocked() throws BadFileException {
        try (InputStream in = Objects.requireNonNull(DictionaryOption.class.getResourceAsStream(BLOCKED), BLOCKED)) {
            // The build has already refused any line of this list that is not a word.
            return Set.copyOf(
                    WordList.parse(new String(in.readAllBytes(), UTF_8)).words());
        } catch (IOException e) {
            throw new BadFileException(BLOCKED, e);
        }
    }
}
