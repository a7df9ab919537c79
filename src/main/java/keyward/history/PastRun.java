package keyward.history;

/**
 * One finished run.
 *
 * @param seed empty if it had none
 * @param rules the rules version that it began under
 * @param terms how it differs from the standard game, in a few words
 */
public record PastRun(
        String id,
        String date,
        String seed,
        String hero,
        int rank,
        int rules,
        boolean ranked,
        String terms,
        boolean won,
        int depth,
        int turns,
        int score,
        RunFacts facts) {}
