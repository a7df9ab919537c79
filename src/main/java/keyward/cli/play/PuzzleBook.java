package keyward.cli.play;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.puzzle.Shortest;
import keyward.puzzle.ShortestSearch;
import keyward.rules.Floor;
import keyward.run.Spellbook;
import keyward.storage.BadFileException;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.PuzzleResults;
import keyward.storage.disk.SaveFolder;
import keyward.ui.PuzzleSet;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/** What is known of puzzles in one launch: the campaign, the player's best results, and the minimums found so far. */
final class PuzzleBook {
    static final String CAMPAIGN = "campaign";

    private final PuzzleResults results;
    private final Warnings warnings;
    private final boolean readOnly;
    private final Map<String, FutureTask<Shortest>> searches = new HashMap<>();

    /** Results that are not on disk, under {@code --no-save} or after a failure. */
    private final Map<String, Integer> unwritten = new HashMap<>();

    private @Nullable List<Level> campaign;
    private @Nullable Map<String, Integer> best;

    PuzzleBook(Path home, Warnings warnings, boolean readOnly) {
        results = new PuzzleResults(home);
        this.warnings = warnings;
        this.readOnly = readOnly;
    }

    /** Its claims are believed, since a test confirms each. */
    List<Level> campaign() {
        if (campaign == null) {
            try {
                campaign = OpenedFile.read(SaveFolder.sample(CAMPAIGN)).claims();
            } catch (BadFileException e) {
                throw new IllegalStateException("the campaign is damaged; rebuild Keyward", e);
            }
        }
        return campaign;
    }

    /** A floor's place in the campaign, from 1, or 0 if it is not there. */
    int number(Floor floor) {
        return campaign().stream().map(Level::floor).toList().indexOf(floor) + 1;
    }

    /** Reads the results again, since another window may have added some. */
    List<PuzzleSet.Entry> entries(List<Level> levels) {
        best = null;
        return IntStream.range(0, levels.size())
                .mapToObj(i -> new PuzzleSet.Entry(
                        i + 1,
                        levels.get(i).notes().title(),
                        best(levels.get(i).floor()),
                        shortest(levels.get(i).floor())))
                .toList();
    }

    /** The fewest turns in which the player has solved a floor, or 0. */
    int best(Floor floor) {
        if (best == null) {
            try {
                best = results.read();
            } catch (BadFileException e) {
                warnings.add("Your puzzle results could not be read. " + e.getMessage());
                best = Map.of();
            }
        }
        return unwritten.getOrDefault(floor.id(), best.getOrDefault(floor.id(), 0));
    }

    /** Keeps a result if it is the player's best. */
    void solved(Floor floor, int turns) throws BadFileException {
        // Words and boons that take no turn could leave in none, and 0 stands for unsolved.
        int counted = Math.max(1, turns);
        if (best(floor) == 0 || counted < best(floor)) {
            unwritten.put(floor.id(), counted);
            if (!readOnly) {
                results.add(floor.id(), counted);
                unwritten.remove(floor.id());
                best = null;
            }
        }
    }

    /** A floor's minimum if it is the campaign's or a search has found it, and otherwise 0. */
    int shortest(Floor floor) {
        int number = number(floor);
        Shortest found = found(floor);
        return number > 0
                ? campaign().get(number - 1).notes().shortest()
                : found != null && found.solved() ? found.turns() : 0;
    }

    /** Starts the search for a floor's minimum, with the shipped words, unless it is known or under way. */
    void search(Level level, boolean wait) {
        if (number(level.floor()) == 0) {
            FutureTask<Shortest> search = searches.computeIfAbsent(
                    level.floor().id(),
                    id -> Background.start(
                            "shortest",
                            () -> ShortestSearch.withWords(
                                    ShortestSearch.alone(level, Difficulty.STANDARD),
                                    new Spellbook(Dictionary.shipped()),
                                    ShortestSearch.Limit.QUICK)));
            if (wait) {
                Background.await(search, RuntimeException.class);
            }
        }
    }

    boolean searching(Floor floor) {
        return searches.containsKey(floor.id()) && found(floor) == null;
    }

    /** What the search of a floor found, if one has ended. */
    @Nullable
    Shortest found(Floor floor) {
        FutureTask<Shortest> search = searches.get(floor.id());
        return search == null || !search.isDone() ? null : Background.await(search, RuntimeException.class);
    }
}
