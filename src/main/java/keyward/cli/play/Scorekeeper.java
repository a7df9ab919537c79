package keyward.cli.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.cli.common.Environment;
import keyward.history.Career;
import keyward.history.Chronicle;
import keyward.history.PastRun;
import keyward.history.RunFacts;
import keyward.run.Dungeon;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.Owner;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.History;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.ui.Summary;
import org.jspecify.annotations.Nullable;

/** Keeps the score table true to this player's saves. */
final class Scorekeeper {
    private final Environment environment;
    private final Scores scores;
    private final SaveFolder saves;
    final Owner owner;
    private final Consumer<String> warnings;
    private final Career career = new Career();

    Scorekeeper(Environment environment, Consumer<String> warnings) {
        this.environment = environment;
        this.warnings = warnings;
        scores = new Scores(environment.home());
        saves = new SaveFolder(environment.home());
        owner = new Owner(environment.home(), environment.freshSeed().text());
    }

    /** Format 1 has no owner. Its dailies are all in the table, and another unfinished run counts if it is in saves/. */
    boolean isMine(History run, Path file, Map<String, Score> runs) {
        RunHeader header = run.header();
        return owner.is(header.owner())
                || runs.containsKey(header.id())
                || (header.owner() == null
                        && header.mode().daily() == null
                        && run.current().status() == Status.PLAYING
                        && saves.holds(file));
    }

    /** Adds a line for a run as it stands, and says whether that worked. {@code open} means that play goes on. */
    boolean note(History run, Path file, boolean open) {
        return add(line(run, file, open));
    }

    /** Follows an unfinished run to its save's new name. */
    void noteMove(Path from, Path to) {
        for (Score line : List.copyOf(runs().values())) {
            if (!line.ended() && saves.handle(from).equals(line.file())) {
                add(line.keptIn(saves.handle(to)));
            }
        }
    }

    /** Whether this home has no sign that a turn was ever played in it. */
    boolean isNewcomer() {
        return !Files.exists(scores.file()) && saves.runs(fault -> {}).findAny().isEmpty();
    }

    private boolean add(Score line) {
        try {
            scores.add(line);
            return true;
        } catch (BadFileException e) {
            warnings.accept("The score table could not be written. " + e.getMessage());
            return false;
        }
    }

    /** Practice never scores. Its line says only that the seed has been tried. */
    private Score line(History run, Path file, boolean open) {
        Mode mode = run.mode();
        Dungeon dungeon = run.start().dungeon();
        RunSummary summary = RunSummary.of(mode, mode.practice() ? run.start() : run.current());
        boolean followed = !mode.practice() && summary.status() == Status.PLAYING;
        return new Score(
                run.header().id(),
                environment.today(),
                mode.ranks(dungeon),
                Summary.terms(mode, dungeon),
                Summary.whyUnranked(mode, dungeon),
                summary,
                run.header().rules(),
                mode.practice() ? null : saves.handle(file),
                mode.practice() || (open && followed),
                mode.practice() || followed ? RunFacts.NONE : new Chronicle(run).facts());
    }

    /** Scores a finished run of this player's that the table has missed. */
    void noteIfMissed(History run, Path file) {
        addIfMissed(run, file, runs(), true);
    }

    private void addIfMissed(History run, Path file, Map<String, Score> runs, boolean store) {
        Score line = runs.get(run.header().id());
        if (run.current().status() != Status.PLAYING
                && !run.mode().practice()
                && (line == null || !line.ended())
                && isMine(run, file, runs)) {
            Score ending = line(run, file, false);
            runs.put(ending.id(), ending);
            if (store) {
                add(ending);
            }
        }
    }

    /**
     * The table, with any ending that it missed taken from the run's save: one that came just as the game was killed,
     * or one whose line is damaged.
     */
    Scores.Table table(boolean store) throws BadFileException {
        Scores.Table table = scores.read();
        Set<Path> files = new LinkedHashSet<>();
        for (Score line : table.runs().values()) {
            Path kept = line.open() ? saves.locate(line.file()) : null;
            if (kept != null) {
                files.add(kept);
            }
        }
        if (table.damaged() > 0 || table.runs().isEmpty()) {
            Set<RunSummary> listed =
                    table.runs().values().stream().map(Score::summary).collect(Collectors.toSet());
            files.addAll(saved(run -> run.status() != Status.PLAYING && !listed.contains(run)));
        }
        for (Path file : files) {
            History run = readOrNull(file);
            if (run != null) {
                addIfMissed(run, file, table.runs(), store);
            }
        }
        return table;
    }

    /** What the finished runs among some lines add up to. Each is added once, so asking again costs little. */
    Career career(Map<String, Score> runs) {
        runs.values().stream()
                .filter(line -> line.ended() && career.news(line.id()) == null)
                .sorted(Comparator.comparing(Score::date))
                .forEach(line -> career.add(past(line)));
        return career;
    }

    static PastRun past(Score line) {
        RunSummary run = line.summary();
        return new PastRun(
                line.id(),
                line.date(),
                run.seed() == null ? "" : Printable.of(run.seed().text()),
                run.hero().id(),
                run.rank(),
                line.rules(),
                line.ranked(),
                line.terms(),
                run.status() == Status.WON,
                run.depth(),
                run.turn(),
                run.score(),
                line.facts());
    }

    /** The save of a finished run, where it ended or anywhere in saves/; or null if it is gone. */
    @Nullable
    History find(String id) {
        Score line = runs().get(id);
        if (line == null) {
            return null;
        }
        Stream<Path> moved = Stream.of(line).flatMap(wanted -> saved(wanted.summary()::equals).stream());
        return Stream.concat(Stream.ofNullable(saves.locate(line.file())), moved)
                .map(Scorekeeper::readOrNull)
                .filter(run -> run != null && run.header().id().equals(id))
                .findFirst()
                .orElse(null);
    }

    List<Path> saved(Predicate<RunSummary> wanted) {
        return saves.runs(fault -> {})
                .filter(found -> wanted.test(found.summary()))
                .map(SaveFolder.Found::file)
                .toList();
    }

    Path file() {
        return scores.file();
    }

    Map<String, Score> runs() {
        try {
            return scores.read().runs();
        } catch (BadFileException e) {
            warnings.accept("The score table could not be read. " + e.getMessage());
            return new LinkedHashMap<>();
        }
    }

    /** A file that does not load says nothing about scores, and is reported when it is listed or opened. */
    static @Nullable History readOrNull(Path file) {
        try {
            return OpenedFile.readRun(file);
        } catch (BadFileException e) {
            return null;
        }
    }
}
