package keyward.cli.common;

import java.util.function.Supplier;

/** A request that cannot be met as it was made. The message is for the player. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }

    /** Runs code that refuses with an {@link IllegalArgumentException} whose message is for the player. */
    public static <T> T checked(Supplier<T> code) {
        try {
            return code.get();
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    public static void requireRange(String option, long value, long min, long max) {
        if (value < min || value > max) {
            throw new UsageException(option + " must be from " + min + " to " + max + ", not " + value);
        }
    }
}
