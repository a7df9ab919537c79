package keyward.storage.disk;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import keyward.history.RunFacts;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.Text;
import keyward.storage.format.FactsJson;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * The score table's file, which only grows. A run adds a line when play in it starts and when it stops, so the table
 * also knows which seeds have been tried and where each run is kept. Deleting a save does not alter it.
 */
public final class Scores {
    /**
     * One line about a run.
     *
     * @param terms how it differs from the standard game, in a few words
     * @param why the reasons that it is not ranked; empty if it is, or if the line is from format 1
     * @param rules the rules version that it began under
     * @param file where it is kept, as {@link SaveFolder#handle} gives it; null for practice
     * @param open it was being played, so its save may have gone further than {@code summary}
     */
    public record Score(
            String id,
            String date,
            boolean ranked,
            String terms,
            String why,
            RunSummary summary,
            int rules,
            @Nullable String file,
            boolean open,
            RunFacts facts) {
        public Score keptIn(String handle) {
            return new Score(id, date, ranked, terms, why, summary, rules, handle, open, facts);
        }

        public boolean ended() {
            return summary.status() != Status.PLAYING;
        }

        /** Whether it used up the first go at its seed. A turn does that, and so does a daily that is kept before its first. */
        public boolean tried() {
            return open || ended() || summary.turn() > 0 || summary.daily() != null;
        }
    }

    /**
     * What the file holds.
     *
     * @param runs the line that counts for each run, by its ID, in the order of those lines
     * @param damaged how many lines could not be read
     */
    public record Table(Map<String, Score> runs, int damaged) {}

    private static final int LONGEST_TERMS = 100;

    private final Path file;

    /** The table as last read, with this game's own lines added. It stands until anything else changes the file. */
    private @Nullable Table known;

    private String knownStamp = "";

    public Scores(Path home) {
        file = home.resolve("saves").resolve(".scores.jsonl");
    }

    public Path file() {
        return file;
    }

    public void add(Score score) throws BadFileException {
        JsonOut out = JsonOut.compact().object(null).put("id", score.id()).put("date", score.date());
        out.put("ranked", score.ranked()).put("terms", score.terms()).put("rules", score.rules());
        out.optional("why", score.why().isEmpty() ? null : score.why())
                .optional("file", score.file())
                .put("open", score.open());
        FactsJson.write(out, score.facts());
        try {
            Table table = current();
            Disk.appendLine(file, score.summary().write(out).end().toString());
            if (table != null) {
                merge(score, table.runs());
                knownStamp = Disk.stamp(file);
            }
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    private @Nullable Table current() {
        return Disk.stamp(file).equals(knownStamp) ? known : null;
    }

    /** A run's first ending counts, so going back to an earlier state earns nothing. Until then its last line does. */
    private static void merge(Score score, Map<String, Score> runs) {
        Score old = runs.get(score.id());
        if (old == null || !old.ended()) {
            runs.remove(score.id());
            runs.put(score.id(), score);
        }
    }

    public Table read() throws BadFileException {
        Table table = current();
        if (table != null) {
            return table;
        }
        String stamp = Disk.stamp(file);
        Map<String, Score> runs = new LinkedHashMap<>();
        int damaged = 0;
        for (String line : lines()) {
            try {
                merge(parse(JsonIn.parse(line, file)), runs);
            } catch (BadFileException e) {
                damaged++;
            }
        }
        known = new Table(runs, damaged);
        knownStamp = stamp;
        return known;
    }

    private static Score parse(Node node) throws BadFileException {
        Node file = node.find("file");
        return new Score(
                node.get("id").text(),
                String.valueOf(RunHeader.date(node.get("date"))),
                node.get("ranked").flag(),
                Printable.cut(node.text("terms", ""), LONGEST_TERMS),
                node.text("why", ""),
                RunSummary.read(node.get("summary")),
                node.count("rules", Integer.MAX_VALUE, 1),
                file == null ? null : file.text(),
                node.flag("open", false),
                FactsJson.read(node.find("facts")));
    }

    /** When two machines have both added lines, a sync tool keeps one's file under a longer name. Those count too. */
    private List<String> lines() throws BadFileException {
        Path folder = file.resolveSibling(".");
        List<String> lines = new ArrayList<>();
        if (!Files.isDirectory(folder)) {
            return lines;
        }
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, ".scores*.jsonl")) {
            // The file that is still being added to has the latest word, so it comes last.
            Set<Path> files = new TreeSet<>(Comparator.comparing((Path each) -> each.endsWith(file.getFileName()))
                    .thenComparing(Comparator.naturalOrder()));
            found.forEach(files::add);
            for (Path each : files) {
                Text.readLeniently(each).lines().filter(line -> !line.isBlank()).forEach(lines::add);
            }
            return lines;
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }
}
