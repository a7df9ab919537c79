package keyward.ui.plain;

import java.util.List;
import keyward.ui.Preview;
import org.jspecify.annotations.Nullable;

/**
 * All that one line of input brought.
 *
 * @param lines what to say
 * @param error why the line did nothing, if so; it is also among the lines
 * @param words the words offered, after {@code words}
 * @param preview the command tried, after {@code try}
 */
public record Answer(
        List<String> lines,
        @Nullable String error,
        @Nullable List<String> words,
        @Nullable Preview preview) {
    public static Answer of(List<String> lines) {
        return new Answer(lines, null, null, null);
    }

    public static Answer error(String error) {
        return new Answer(List.of(error), error, null, null);
    }
}
