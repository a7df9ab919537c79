package keyward.run;

import keyward.content.boons.Boon;
import keyward.content.words.TrueWord;

/** Something that happened to the run, rather than on the floor. */
public sealed interface Notice {
    record LetterGained(char letter) implements Notice {}

    /** A letter was dropped, or did not fit. */
    record LetterLost(char letter) implements Notice {}

    record Learnt(TrueWord word) implements Notice {}

    /** The player has come beside a vault. */
    record VaultFound(String seal) implements Notice {}

    record VaultOpened(String seal) implements Notice {}

    record WordScored(int points) implements Notice {}

    /** The floor was left for the first time. */
    record Cleared(int points) implements Notice {}

    /** Only in turns played under rules version 1, which scored par. */
    record ParBeaten(int turns) implements Notice {}

    record Entered(int depth) implements Notice {}

    record BoonTaken(Boon boon) implements Notice {}

    /** It was given up for another. */
    record BoonLost(Boon boon) implements Notice {}

    /** An offer was turned down. */
    record Passed(int points) implements Notice {}

    /** A boon gave back health. */
    record Healed(int health) implements Notice {}
}
