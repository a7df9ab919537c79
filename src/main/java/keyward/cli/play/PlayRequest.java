package keyward.cli.play;

import java.nio.file.Path;
import keyward.content.heroes.HeroClass;
import keyward.generation.Generator;
import keyward.random.Seed;
import keyward.run.Mode;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asked to play. At most one of the first four is given.
 *
 * @param fresh {@code --new}
 * @param daily the date as typed, or empty for today
 * @param load a file, or the name of one in {@code saves/}
 * @param name the player's
 * @param ghost as {@code load}
 * @param generator the shape and difficulty, or null for the configured ones. A daily or a file does not use it.
 * @param hero null for the usual one
 */
public record PlayRequest(
        boolean fresh,
        @Nullable Seed seed,
        @Nullable String daily,
        @Nullable String load,
        @Nullable Path save,
        boolean noSave,
        boolean plain,
        boolean json,
        boolean practice,
        @Nullable String name,
        @Nullable String ghost,
        @Nullable Path record,
        @Nullable Generator generator,
        @Nullable HeroClass hero) {
    /** For a run that is chosen some other way. */
    static PlayRequest onlyInterface(boolean noSave, boolean plain, boolean json) {
        return new PlayRequest(true, null, null, null, null, noSave, plain, json, false, null, null, null, null, null);
    }

    Mode mode() {
        return practice ? Mode.PRACTICE : Mode.ORDINARY;
    }

    /** Whether it names no dungeon and no terms, and so means the latest unfinished run if there is one. */
    boolean resumes() {
        return !fresh
                && seed == null
                && daily == null
                && load == null
                && save == null
                && !noSave
                && !practice
                && ghost == null
                && generator == null
                && hero == null;
    }
}
