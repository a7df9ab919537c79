package keyward.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Mark;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.disk.Disk;
import keyward.storage.disk.Owner;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.format.RunHeader;
import keyward.storage.format.RunSummary;
import keyward.ui.Summary;
import org.jspecify.annotations.Nullable;

/** Decides whose a run is and whether it is a first go, and keeps the score table true to the saves. */
final class Scorekeeper {
    private final Environment environment;
    private final Scores scores;
    private final SaveFolder saves;
    private final Owner owner;
    private final Consumer<String> warnings;

    /** The unfinished runs that were in saves/ at launch, by seed. They are listed once, however many runs start. */
    private @Nullable Map<Long, List<Path>> unfinished;

    Scorekeeper(Environment environment, Consumer<String> warnings) {
        this.environment = environment;
        this.warnings = warnings;
        scores = new Scores(environment.home());
        saves = new SaveFolder(environment.home());
        owner = new Owner(environment.home(), environment.freshSeed().text());
    }

    /** Makes a run this player's own, under a new ID. */
    void enter(History run) {
        run.assign(environment.freshSeed().text(), owner.code());
    }

    /** Makes a copy a run of its own. The original keeps its place as the first go, even if it has no turn yet. */
    void enterCopy(History copy, Path original) {
        Map<String, Score> runs = runs();
        boolean mine = isMine(copy, original, runs);
        if (mine && !hasTried(copy, runs) && !isSecondGo(copy, runs)) {
            note(copy, original, true);
        }
        copy.run().mark(mine ? Mark.COPY : Mark.ELSEWHERE);
        enter(copy);
    }

    /** Judges an unfinished save that has been opened in place. What this changes is stored only if it is played. */
    void reopen(History run, Path file) {
        Map<String, Score> runs = runs();
        Score line = runs.get(run.header().id());
        boolean mine = isMine(run, file, runs);
        if (!mine || (line != null && isCopy(run, file, line))) {
            run.run().mark(mine ? Mark.COPY : Mark.ELSEWHERE);
            enter(run);
        } else if (run.header().owner() == null) {
            run.assign(run.header().id(), owner.code());
        }
    }

    /** Format 1 has no owner. Its dailies are all in the table, and another unfinished run counts if it is in saves/. */
    private boolean isMine(History run, Path file, Map<String, Score> runs) {
        RunHeader header = run.header();
        return owner.is(header.owner())
                || runs.containsKey(header.id())
                || (header.owner() == null
                        && header.mode().daily() == null
                        && run.current().status() == Status.PLAYING
                        && saves.holds(file));
    }

    /** Whether the run has since ended, gone further than this file, or is still kept in another. */
    private boolean isCopy(History run, Path file, Score line) {
        if (line.ended()
                || (!run.mode().practice()
                        && line.summary().turn() > run.current().turn())) {
            return true;
        }
        Path kept = saves.locate(line.file());
        History other = kept == null || Disk.same(kept, file) ? null : readOrNull(kept);
        return other != null && other.header().id().equals(line.id());
    }

    /** Marks a run as a retry if another has already been played from its seed, on whatever terms. */
    void markSecondGo(History run) {
        Map<String, Score> runs = runs();
        if (!run.mode().has(Mark.COPY) && !hasTried(run, runs) && isSecondGo(run, runs)) {
            run.run().mark(Mark.RETRY);
        }
    }

    private static boolean hasTried(History run, Map<String, Score> runs) {
        Score line = runs.get(run.header().id());
        return line != null && line.tried();
    }

    private static boolean isSecondGo(History run, Map<String, Score> runs) {
        Seed seed = run.start().dungeon().seed();
        return runs.values().stream()
                .anyMatch(line -> line.tried() && same(seed, line.summary().seed()));
    }

    /** A text seed and its number are the same dungeon. */
    private static boolean same(@Nullable Seed one, @Nullable Seed other) {
        return one != null && other != null && one.value() == other.value();
    }

    /** Puts in the table any run of a seed that was left unfinished in format 1, which noted only endings. */
    void noteOldRuns(Seed seed) {
        if (unfinished == null) {
            unfinished = new HashMap<>();
            for (SaveFolder.Found found : saves.runs(fault -> {}).toList()) {
                RunSummary run = found.summary();
                if (run.seed() != null && run.turn() > 0 && run.status() == Status.PLAYING) {
                    unfinished
                            .computeIfAbsent(run.seed().value(), key -> new ArrayList<>())
                            .add(found.file());
                }
            }
        }
        Map<String, Score> runs = runs();
        for (Path file : unfinished.getOrDefault(seed.value(), List.of())) {
            History run = readOrNull(file);
            if (run != null && run.header().owner() == null && isMine(run, file, runs) && !hasTried(run, runs)) {
                note(run, file, false);
            }
        }
    }

    /** The file of this player's unfinished attempt at today's daily, wherever it is kept; or null. */
    @Nullable
    Path dailyAttempt() {
        String today = environment.today();
        Map<String, Score> runs = runs();
        List<Path> files = new ArrayList<>();
        for (Score line : runs.values()) {
            if (!line.ended() && today.equals(line.summary().daily())) {
                Path kept = saves.locate(line.file());
                files.addAll(kept != null ? List.of(kept) : saved(run -> today.equals(run.daily())));
            }
        }
        for (Path file : files) {
            History run = readOrNull(file);
            if (run != null && isDailyAttempt(run) && isMine(run, file, runs)) {
                return file;
            }
        }
        return null;
    }

    boolean isDailyAttempt(History run) {
        return environment.today().equals(run.mode().daily())
                && run.current().status() == Status.PLAYING
                && Stream.of(Mark.PRACTICE, Mark.COPY, Mark.ELSEWHERE).noneMatch(run.mode()::has);
    }

    /** For when a run is about to be written with this player's code in it. */
    void storeOwner() {
        owner.store();
    }

    /** Adds a line for a run as it stands, and says whether that worked. {@code open} means that play goes on. */
    boolean note(History run, Path file, boolean open) {
        try {
            scores.add(line(run, file, open));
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
                summary,
                run.header().rules(),
                followed ? saves.handle(file) : null,
                mode.practice() || (open && followed));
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
            runs.put(run.header().id(), line(run, file, false));
            if (store) {
                note(run, file, false);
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

    private List<Path> saved(Predicate<RunSummary> wanted) {
        return saves.runs(fault -> {})
                .filter(found -> wanted.test(found.summary()))
                .map(SaveFolder.Found::file)
                .toList();
    }

    Path file() {
        return scores.file();
    }

    private Map<String, Score> runs() {
        try {
            return scores.read().runs();
        } catch (BadFileException e) {
            warnings.accept("The score table could not be read. " + e.getMessage());
            return new LinkedHashMap<>();
        }
    }

    /** A file that does not load says nothing about scores, and is reported when it is listed or opened. */
    private static @Nullable History readOrNull(Path file) {
        try {
            return RunFile.read(file);
        } catch (BadFileException e) {
            return null;
        }
    }
}
