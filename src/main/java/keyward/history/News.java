package keyward.history;

import java.util.List;

/**
 * What one run added to a career.
 *
 * @param rank the rank that it opened, or 0
 * @param monsters the kinds met for the first time
 * @param words how many words were cast for the first time
 * @param bestScore whether it beat every earlier ranked run like it
 */
public record News(int rank, List<Feat> feats, List<String> monsters, int words, boolean bestScore) {
    public static final News NONE = new News(0, List.of(), List.of(), 0, false);
}
