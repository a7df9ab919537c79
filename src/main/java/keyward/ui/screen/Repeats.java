package keyward.ui.screen;

import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/**
 * Tells a fresh press from the repeats of a held key and from the second half of a double click. Terminals report no
 * key releases, so a hold is told by how closely the repeats follow one another.
 */
final class Repeats {
    /** Keyboards repeat every 25 to 100 ms; few people tap one key faster than every 120. */
    static final long REPEAT_MILLIS = 110;

    /** The usual limit of a double click, which serves for a key pressed twice as well. */
    static final long DOUBLE_MILLIS = 500;

    private @Nullable Input latest;

    /** Since the input before, if that was the same key or both are clicks. */
    private long gapMillis = Long.MAX_VALUE;

    /** How many inputs in a row have been {@link #repeating}. */
    private int streak;

    /**
     * Notes an input. Every one must pass through here.
     *
     * @param soon it came within {@link #DOUBLE_MILLIS} of a click; clicks carry no time of their own
     */
    void note(Input input, boolean soon) {
        gapMillis = input instanceof Input.Click && afterClick() && soon ? 0 : sinceLatest(input);
        streak = repeating() ? streak + 1 : 0;
        latest = input;
    }

    boolean afterClick() {
        return latest instanceof Input.Click;
    }

    /** Whether the latest input came as fast as a held key's repeats, or is the second click of two. */
    boolean repeating() {
        return gapMillis <= REPEAT_MILLIS;
    }

    /** Whether the latest input is one of several repeats, or the second click of two. */
    boolean streaming() {
        return streak >= (afterClick() ? 1 : 2);
    }

    /** Whether the latest input is the second of two quick presses. */
    boolean doubled() {
        return gapMillis <= DOUBLE_MILLIS;
    }

    /** Whether the latest key is the same as the one before, however long ago, as a hold's first repeat is. */
    boolean sameAgain() {
        return gapMillis != Long.MAX_VALUE;
    }

    /** Whether an input that has not been noted yet repeats the latest key. */
    boolean repeatedBy(@Nullable Input next) {
        return sinceLatest(next) <= REPEAT_MILLIS;
    }

    private long sinceLatest(@Nullable Input input) {
        return input instanceof Input.Key key
                        && latest instanceof Input.Key last
                        && key.name().equals(last.name())
                ? (key.nanos() - last.nanos()) / 1_000_000
                : Long.MAX_VALUE;
    }
}
