package keyward.puzzle;

import java.math.BigInteger;
import java.util.Objects;
import java.util.stream.Collectors;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.generation.Notes;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Floor;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.solver.Bot;
import keyward.solver.Proof;
import keyward.words.Dictionary;
import org.jspecify.annotations.Nullable;

/**
 * Makes puzzles: it draws boards, and keeps those on which the obvious play fails and the shortest solution is the only
 * one, or nearly. It uses the shipped words alone, so a seed gives everyone the same puzzles. Thread-safe.
 */
public final class PuzzleGenerator {
    public static final int MOST_SOLUTIONS = 3;

    private static final ShortestSearch.Limit LIMIT = ShortestSearch.Limit.positions(3000);

    /** A solution may take this many turns more than the bare walk. Longer ones are chases, not ideas. */
    private static final int MOST_DELAY = 7;

    private static final int DAILY_GRADE = 2;

    private final Spellbook spellbook;
    private final RandomBoards boards;

    public PuzzleGenerator() {
        Dictionary shipped = Dictionary.shipped();
        spellbook = new Spellbook(shipped);
        boards = new RandomBoards(shipped);
    }

    /** A seed's first puzzle that needs a word and is not of the easiest grade. */
    public Level daily(Seed seed) {
        for (long attempt = 0; ; attempt++) {
            Level level = attempt(seed, attempt);
            if (level != null && level.grade() >= DAILY_GRADE && !level.proof().proved()) {
                return level;
            }
        }
    }

    /** One of a seed's boards, with its solution and grade, or null if it is no puzzle. Most are not. */
    public @Nullable Level attempt(Seed seed, long number) {
        Floor floor = boards.draw(Rng.derive(Rng.fold(seed.value(), number), "puzzle", 0, 0));
        return floor == null ? null : judge(floor, seed);
    }

    @Nullable
    Level judge(Floor floor, @Nullable Seed seed) {
        Game start = ShortestSearch.alone(new Level(floor, seed, 1, null, Proof.NONE, 0), Difficulty.STANDARD);
        ObviousPlayer obvious = new ObviousPlayer(floor, spellbook);
        if (obvious.wins(start, false) || obvious.wins(start, true)) {
            return null;
        }
        Shortest shortest = ShortestSearch.withWords(start, spellbook, LIMIT);
        if (!shortest.solved()
                || shortest.solutions().compareTo(BigInteger.valueOf(MOST_SOLUTIONS)) > 0
                || shortest.turns() > new Walk(floor).steps(start.state()) + MOST_DELAY) {
            return null;
        }
        int surprises = obvious.surprises(shortest.route());
        Shortest wordless = ShortestSearch.withoutWords(start, LIMIT);
        // A rack is a promise that a word is needed, so a board that has one is kept only if that is proved.
        boolean promised = !Objects.requireNonNull(floor.kit().rack()).isEmpty();
        if (surprises == 0 || !wordless.exact() || (promised && wordless.solved())) {
            return null;
        }
        return new Level(floor, seed, 1, null, proof(wordless), Math.min(Bot.TOP_GRADE, surprises))
                .with(new Notes("", "", shortest.commands(), shortest.turns()));
    }

    /** A level's proof speaks of plain moves alone. With no boons, a route without words has nothing else. */
    private static Proof proof(Shortest wordless) {
        return wordless.solved()
                ? Proof.of(wordless.route().stream()
                        .map(turn -> String.valueOf(
                                ((Command.Go) turn.command()).move().symbol()))
                        .collect(Collectors.joining()))
                : Proof.NONE;
    }
}
