package keyward.storage.format;

import java.util.List;
import keyward.history.Counts;
import keyward.history.RunFacts;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** A run's facts in its line of the score table.  */
public final class FactsJson {
    private FactsJson() {}

    public static void write(JsonOut out, RunFacts facts) {
        if (!facts.equals(RunFacts.NONE)) {
            out.object("facts")
                    .put("killer", facts.killer())
                    .put("words", facts.words().text())
                    .put("slain", facts.slain().text());
            out.put("feats", String.join(" ", facts.feats()))
                    .put("earnsFeats", facts.earnsFeats())
                    .end();
        }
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

    private static Counts counts(Node node) throws BadFileException {
        String text = node.text();
        return node.checked(() -> Counts.parse(text));
    }
}
