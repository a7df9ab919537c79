package keyward.ui.screen;

import keyward.ui.terminal.Input;

/**
 * Stops a key that is being held down from walking into harm that has just appeared. Terminals report no key releases,
 * so a hold is told by how closely the repeats follow one another.
 */
final class HeldKey {
    /** Keyboards repeat every 25 to 100 ms; few people tap one key faster than every 120. */
    private static final long REPEAT_MILLIS = 110;

    /** The longest that a keyboard usually waits before it starts to repeat. */
    private static final long DELAY_MILLIS = 750;

    private String name = "";
    private long nanos;
    private long gapMillis;
    private boolean accepted;

    /** Notes a key. Every key of play must pass through here. */
    void press(Input.Key key) {
        gapMillis = key.name().equals(name) ? (key.nanos() - nanos) / 1_000_000 : Long.MAX_VALUE;
        accepted &= gapMillis <= DELAY_MILLIS;
        name = key.name();
        nanos = key.nanos();
    }

    boolean repeating() {
        return gapMillis <= REPEAT_MILLIS;
    }

    /** Whether to ignore the last key, which would make a move of this harm. Harm just chosen may be repeated. */
    boolean blocks(int harm, Window window) {
        boolean blocked =
                harm > 0 && !accepted && (repeating() || (gapMillis <= DELAY_MILLIS && repeatFollows(window)));
        accepted = harm > 0 && !blocked;
        return blocked;
    }

    /** A hold's first repeat looks like a second tap, until the next comes right behind it. */
    private boolean repeatFollows(Window window) {
        return window.peek(REPEAT_MILLIS) instanceof Input.Key next
                && next.name().equals(name)
                && (next.nanos() - nanos) / 1_000_000 <= REPEAT_MILLIS;
    }
}
