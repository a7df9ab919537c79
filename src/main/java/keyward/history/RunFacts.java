package keyward.history;

import java.util.List;

/**
 * What history keeps of a finished run besides its score. Names are plain text, so they outlive the content they name.
 *
 * @param killer the monster or terrain that ended it, or empty
 * @param words each word cast, with the most that it scored
 * @param slain each kind of monster met, with how many died in view
 * @param feats the IDs of the feats that it met by itself
 * @param earnsFeats whether its terms let it count toward feats
 */
public record RunFacts(String killer, Counts words, Counts slain, List<String> feats, boolean earnsFeats) {
    /** For a run that is unfinished, or that ended before history was kept. */
    public static final RunFacts NONE = new RunFacts("", Counts.NONE, Counts.NONE, List.of(), false);
}
