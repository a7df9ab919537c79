package keyward.history;

import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;

/**
 * Names, each with a number, as in {@code great 24 are 3}. They stay as text, because a long history has hundreds of
 * thousands and only its pages need them.
 */
public record Counts(String text) {
    public static final Counts NONE = new Counts("");

    private static final Pattern FORM = Pattern.compile("(?:[a-z-]++ [0-9]{1,9}+(?: |$))*+");

    public static Counts of(Map<String, Integer> counts) {
        StringJoiner text = new StringJoiner(" ");
        counts.forEach((name, count) -> text.add(name).add(count.toString()));
        return new Counts(text.toString());
    }

    /** Refuses text of any other form. */
    public static Counts parse(String text) {
        if (!FORM.matcher(text).matches()) {
            throw new IllegalArgumentException("it must be names, each followed by a number");
        }
        return new Counts(text);
    }

    public void forEach(ObjIntConsumer<String> action) {
        for (int start = 0; start < text.length(); ) {
            int gap = text.indexOf(' ', start);
            int next = text.indexOf(' ', gap + 1);
            int end = next < 0 ? text.length() : next;
            action.accept(text.substring(start, gap), Integer.parseInt(text, gap + 1, end, 10));
            start = end + 1;
        }
    }
}
