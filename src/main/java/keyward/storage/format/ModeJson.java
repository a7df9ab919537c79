package keyward.storage.format;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** A run's mode as JSON: whole in a header, and as a line of its own for a mark that is gained during play. */
public final class ModeJson {
    private static final String MARK = "mark";
    private static final String[] FIELDS = Stream.concat(
                    Stream.of("daily"), Arrays.stream(Mark.values()).map(Mark::id))
            .toArray(String[]::new);

    private ModeJson() {}

    static Mode read(Node node) throws BadFileException {
        Mode mode = new Mode(RunHeader.date(node.only(FIELDS).find("daily")), List.of());
        for (Mark mark : Mark.values()) {
            mode = node.flag(mark.id(), false) ? mode.with(mark) : mode;
        }
        return mode;
    }

    static JsonOut write(JsonOut out, Mode mode) {
        out.object("mode").optional("daily", mode.daily());
        for (Mark mark : Mark.values()) {
            out.put(mark.id(), mode.has(mark));
        }
        return out.end();
    }

    /** The lines that a journal or a recording needs to get from one mode to a later one. */
    public static List<String> markLines(Mode before, Mode now) {
        return now.marks().stream()
                .filter(mark -> !before.has(mark))
                .map(mark -> JsonOut.compact()
                        .object(null)
                        .put(MARK, mark.id())
                        .end()
                        .toString())
                .toList();
    }

    /** The mark that a line adds, or null if it is another kind of line. */
    public static @Nullable Mark mark(Node line) throws BadFileException {
        Node name = line.find(MARK);
        return name == null ? null : name.oneOf(List.of(Mark.values()), Mark::id);
    }
}
