package keyward.history;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Wins, streaks and the best run among some runs that are alike. */
public final class Standing {
    private int runs;
    private int wins;
    private int streak;
    private int bestStreak;
    private @Nullable PastRun best;

    void add(PastRun run) {
        runs++;
        wins += run.won() ? 1 : 0;
        streak = run.won() ? streak + 1 : 0;
        bestStreak = Math.max(bestStreak, streak);
        best = best == null || run.score() > best.score() ? run : best;
    }

    public int runs() {
        return runs;
    }

    public int wins() {
        return wins;
    }

    /** How many of the latest runs were wins. */
    public int streak() {
        return streak;
    }

    public int bestStreak() {
        return bestStreak;
    }

    /** The run that scored most. There must be one. */
    public PastRun best() {
        return Objects.requireNonNull(best);
    }
}
