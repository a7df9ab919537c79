package keyward.storage.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import keyward.history.RunFacts;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** A run's facts in its line of the score table. Counts are one text, as in {@code "great 24 are 3"}. */
public final class FactsJson {
    private FactsJson() {}

    public static void write(JsonOut out, RunFacts facts) {
        if (!facts.equals(RunFacts.NONE)) {
            out.object("facts")
                    .put("killer", facts.killer())
                    .put("words", text(facts.words()))
                    .put("slain", text(facts.slain()));
            out.put("feats", String.join(" ", facts.feats()))
                    .put("earnsFeats", facts.earnsFeats())
                    .end();
        }
    }

    private static String text(Map<String, Integer> counts) {
        StringJoiner text = new StringJoiner(" ");
        counts.forEach((name, count) -> text.add(name).add(count.toString()));
        return text.toString();
    }

    public static RunFacts read(@Nullable Node node) throws BadFileException {
        return node == null
                ? RunFacts.NONE
                : new RunFacts(
                        Printable.of(node.text("killer", "")),
                        counts(node.get("words")),
                        counts(node.get("slain")),
                        List.of(parts(node.text("feats", ""))),
                        node.flag("earnsFeats", false));
    }

    private static String[] parts(String text) {
        return text.isEmpty() ? new String[0] : text.split(" ", -1);
    }

    private static Map<String, Integer> counts(Node node) throws BadFileException {
        String[] parts = parts(node.letters(0, Integer.MAX_VALUE, " -0123456789"));
        Map<String, Integer> counts = new LinkedHashMap<>();
        try {
            for (int i = 0; i < parts.length; i += 2) {
                counts.put(parts[i], Integer.valueOf(i + 1 < parts.length ? parts[i + 1] : ""));
            }
        } catch (NumberFormatException e) {
            throw node.is("must be names, each followed by a number");
        }
        return counts;
    }
}
