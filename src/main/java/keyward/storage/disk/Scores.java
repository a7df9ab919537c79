package keyward.storage.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** The local ledger: a line for each run that ended and each daily that began. Deleting a save does not alter it. */
public final class Scores {
    /**
     * One run's line.
     *
     * @param terms how it differs from the standard game, in a few words
     */
    public record Score(String id, String date, boolean ranked, String terms, RunSummary summary) {}

    private static final int LONGEST_TERMS = 60;

    private final Path file;

    public Scores(Path home) {
        file = home.resolve("saves").resolve(".scores.jsonl");
    }

    public void add(Score score) throws BadFileException {
        JsonOut out = JsonOut.compact().object(null).put("id", score.id()).put("date", score.date());
        out.put("ranked", score.ranked()).put("terms", score.terms());
        try {
            Disk.appendLine(file, score.summary().write(out).end().toString());
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** Each run once, oldest first. Only a run's first ending counts, so playing on from a copy earns nothing. */
    public List<Score> all() throws BadFileException {
        Map<String, Score> runs = new LinkedHashMap<>();
        for (String line : lines()) {
            try {
                Node node = JsonIn.parse(line, file);
                Score score = new Score(
                        node.get("id").text(),
                        String.valueOf(RunHeader.date(node.get("date"))),
                        node.get("ranked").flag(),
                        Printable.cut(node.text("terms", ""), LONGEST_TERMS),
                        RunSummary.read(node.get("summary")));
                runs.merge(score.id(), score, (old, next) -> old.summary().status() == Status.PLAYING ? next : old);
            } catch (BadFileException e) {
                // A line torn by a crash costs that one score.
            }
        }
        return new ArrayList<>(runs.values());
    }

    private List<String> lines() throws BadFileException {
        try {
            return Files.exists(file)
                    ? new String(Disk.bytes(file), UTF_8).lines().toList()
                    : List.of();
        } catch (IOException e) {
            throw new BadFileException(file, e);
        }
    }

    /** Whether a day's daily has been begun here before. */
    public boolean attempted(String daily) throws BadFileException {
        for (Score score : all()) {
            if (daily.equals(score.summary().daily())) {
                return true;
            }
        }
        return false;
    }
}
