package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import keyward.generation.Notes;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** The fields {@code title}, {@code hint} and {@code solution}, on a floor or a whole file, and a floor's {@code shortest}. */
final class NotesJson {
    private static final int LONGEST_TITLE = 200;
    private static final int LONGEST_HINT = 1000;
    private static final int LONGEST_COMMAND = 200;
    private static final int MAX_COMMANDS = 10_000;

    private NotesJson() {}

    static Notes read(Node node) throws BadFileException {
        List<String> solution = new ArrayList<>();
        for (Node command : node.items("solution", MAX_COMMANDS)) {
            solution.add(line(command, LONGEST_COMMAND));
        }
        return new Notes(
                line(node.find("title"), LONGEST_TITLE),
                line(node.find("hint"), LONGEST_HINT),
                solution,
                node.count("shortest", Integer.MAX_VALUE, 0));
    }

    /**
     * A floor's notes together with its file's. The file's title comes before each floor's. Its hint comes before the
     * first floor's, and stands in for a later floor that has none. Its solution starts on the first floor.
     */
    static Notes merged(Node floor, Notes file, boolean first) throws BadFileException {
        Notes own = read(floor);
        boolean inherits = first && !file.solution().isEmpty();
        if (inherits && !own.solution().isEmpty()) {
            throw floor.get("solution").is("is given for the whole file too; keep one of the two");
        }
        String title = joined(file.title(), ": ", own.title());
        String hint = first || own.hint().isEmpty() ? joined(file.hint(), " ", own.hint()) : own.hint();
        if (title.length() > LONGEST_TITLE || hint.length() > LONGEST_HINT) {
            throw floor.bad(
                    "with the file's, a title may have " + LONGEST_TITLE + " characters and a hint " + LONGEST_HINT);
        }
        return new Notes(title, hint, inherits ? file.solution() : own.solution(), own.shortest());
    }

    private static String joined(String first, String between, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + between + second;
    }

    /** Line breaks and tabs become spaces, and other control codes question marks. */
    private static String line(@Nullable Node node, int longest) throws BadFileException {
        if (node != null && node.text().length() > longest) {
            throw node.is("is longer than the limit of " + longest + " characters");
        }
        return node == null ? "" : Printable.of(node.text().strip().replaceAll("\\s+", " "));
    }

    static void write(JsonOut out, Notes notes) {
        out.optional("title", notes.title().isEmpty() ? null : notes.title());
        out.optional("hint", notes.hint().isEmpty() ? null : notes.hint());
        if (notes.shortest() > 0) {
            out.put("shortest", notes.shortest());
        }
        if (!notes.solution().isEmpty()) {
            out.list("solution").inline();
            notes.solution().forEach(command -> out.put(null, command));
            out.end();
        }
    }
}
