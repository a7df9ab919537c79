package keyward.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyward.cli.common.Environment;
import keyward.content.ranks.Ranks;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.run.Dungeon;
import keyward.run.Mark;
import keyward.run.Status;
import keyward.storage.disk.Disk;
import keyward.storage.disk.SaveFolder;
import keyward.storage.disk.Scores.Score;
import keyward.storage.format.History;
import keyward.storage.format.RunSummary;
import keyward.storage.format.Tags;
import org.jspecify.annotations.Nullable;

/** Judges a run against this player's earlier ones, and marks it if it is a copy, a retry or somebody else's. */
final class Ranking {
    private final Environment environment;
    private final SaveFolder saves;
    private final Scorekeeper scorekeeper;

    /** The unfinished runs that were in saves/ at launch, by seed. They are listed once, however many runs start. */
    private @Nullable Map<Long, List<Path>> unfinished;

    Ranking(Environment environment, SaveFolder saves, Scorekeeper scorekeeper) {
        this.environment = environment;
        this.saves = saves;
        this.scorekeeper = scorekeeper;
    }

    /** Floors from somebody's file may be edited, or from a release that dealt others. */
    static boolean hasOtherFloors(Dungeon dungeon) {
        Seed seed = dungeon.seed();
        return seed != null
                && dungeon.standard()
                && !dungeon.sameFloors(Dungeon.generated(seed, new Generator(Shape.STANDARD, dungeon.difficulty())));
    }

    /** The highest rank that counts: the one after the highest that this player has won in a ranked run. */
    int openRank() {
        return scorekeeper.runs().values().stream()
                .filter(line -> line.ranked() && line.summary().status() == Status.WON)
                .mapToInt(line -> Math.min(Ranks.ALL.size(), line.summary().rank() + 1))
                .max()
                .orElse(0);
    }

    /** Makes a run this player's own, under a new ID. Somebody else's name does not stay on it. */
    void enter(History run) {
        if (run.mode().has(Mark.ELSEWHERE)) {
            run.tag(new Tags(null, run.header().tags().label()));
        }
        run.assign(environment.freshSeed().text(), scorekeeper.owner.code());
    }

    /** Makes a copy a run of its own. The original keeps its place as the first go, even if it has no turn yet. */
    void enterCopy(History copy, Path original) {
        Map<String, Score> runs = scorekeeper.runs();
        boolean mine = scorekeeper.isMine(copy, original, runs);
        if (mine && !hasTried(copy, runs) && !isSecondGo(copy, runs)) {
            scorekeeper.note(copy, original, true);
        }
        copy.run().mark(mine ? Mark.COPY : Mark.ELSEWHERE);
        enter(copy);
    }

    /** Judges an unfinished save that has been opened in place. What this changes is stored only if it is played. */
    void reopen(History run, Path file) {
        Map<String, Score> runs = scorekeeper.runs();
        Score line = runs.get(run.header().id());
        boolean mine = scorekeeper.isMine(run, file, runs);
        if (!mine || (line != null && isCopy(run, file, line))) {
            run.run().mark(mine ? Mark.COPY : Mark.ELSEWHERE);
            enter(run);
        } else if (run.header().owner() == null) {
            run.assign(run.header().id(), scorekeeper.owner.code());
        }
    }

    /** Whether the run has since ended, gone further than this file, or is still kept in another. */
    private boolean isCopy(History run, Path file, Score line) {
        if (line.ended()
                || (!run.mode().practice()
                        && line.summary().turn() > run.current().turn())) {
            return true;
        }
        Path kept = saves.locate(line.file());
        History other = kept == null || Disk.same(kept, file) ? null : Scorekeeper.readOrNull(kept);
        return other != null && other.header().id().equals(line.id());
    }

    /** Marks a run as a retry if another has already been played from its seed, on whatever terms. */
    void markSecondGo(History run) {
        Map<String, Score> runs = scorekeeper.runs();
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
        Map<String, Score> runs = scorekeeper.runs();
        for (Path file : unfinished.getOrDefault(seed.value(), List.of())) {
            History run = Scorekeeper.readOrNull(file);
            if (run != null
                    && run.header().owner() == null
                    && scorekeeper.isMine(run, file, runs)
                    && !hasTried(run, runs)) {
                scorekeeper.note(run, file, false);
            }
        }
    }

    /** The file of this player's unfinished attempt at a day's daily, wherever it is kept; or null. */
    @Nullable
    Path dailyAttempt(String date) {
        Map<String, Score> runs = scorekeeper.runs();
        List<Path> files = new ArrayList<>();
        for (Score line : runs.values()) {
            if (!line.ended() && date.equals(line.summary().daily())) {
                Path kept = saves.locate(line.file());
                files.addAll(kept != null ? List.of(kept) : scorekeeper.saved(run -> date.equals(run.daily())));
            }
        }
        for (Path file : files) {
            History run = Scorekeeper.readOrNull(file);
            if (run != null && isDailyAttempt(run, date) && scorekeeper.isMine(run, file, runs)) {
                return file;
            }
        }
        return null;
    }

    boolean isDailyAttempt(History run, String date) {
        return date.equals(run.mode().daily())
                && run.current().status() == Status.PLAYING
                && Stream.of(Mark.PRACTICE, Mark.COPY, Mark.ELSEWHERE).noneMatch(run.mode()::has);
    }
}
