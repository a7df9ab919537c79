package keyward.run;

import org.jspecify.annotations.Nullable;

/** Something about how a run was played that its score must own up to. A run never loses a mark. */
public enum Mark {
    PRACTICE("practice", "practice", "it allows undo and hints"),
    PUZZLE("puzzle", "puzzle", "it is a puzzle"),
    RETRY("retry", "retry", "it is not the first go at its seed"),
    REHEARSAL("rehearsal", "rehearsal", "it plays a daily's seed outside the daily"),
    COPY("copy", "copy", "it went on from a copy of a save"),
    ELSEWHERE("elsewhere", "begun elsewhere", "it was begun in another home folder"),
    OTHER_FLOORS("otherFloors", "other floors", "its floors are not the ones that its seed deals"),
    EDITED_WORDS("editedWords", "edited words", "it was played with edited word lists"),
    ASSIST("assist", "assist", "the best words were offered"),
    RANK_NOT_OPEN("rankNotOpen", "rank not open", "the rank before it had not been won"),
    NO_SAVE("noSave", "no save", "it was played with --no-save"),
    CHOSEN_SEED("chosenSeed", "chosen seed", null),
    GHOST("ghost", "ghost", null);

    private final String id;
    private final String label;
    private final @Nullable String whyUnranked;

    Mark(String id, String label, @Nullable String whyUnranked) {
        this.id = id;
        this.label = label;
        this.whyUnranked = whyUnranked;
    }

    /** Its name in files. */
    public String id() {
        return id;
    }

    /** A word or two for the score table and the share line. */
    public String label() {
        return label;
    }

    /** Why a run with this mark is not ranked, or null if the mark is only a note. */
    public @Nullable String whyUnranked() {
        return whyUnranked;
    }
}
