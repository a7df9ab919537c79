package keyward.ui;

import org.jspecify.annotations.Nullable;

/**
 * How the {@link Session} met a command, a walk or an answer.
 *
 * @param text the reason or the question; when done, whatever the turns' own messages leave unsaid
 */
public record Reply(Type type, @Nullable String text) {
    public enum Type {
        DONE,
        /** Nothing changed. */
        REFUSED,
        /** The rest waits for {@link Session#answer}. */
        ASKED
    }

    static Reply done(@Nullable String note) {
        return new Reply(Type.DONE, note);
    }

    static Reply refused(String reason) {
        return new Reply(Type.REFUSED, reason);
    }

    static Reply asked(String question) {
        return new Reply(Type.ASKED, question);
    }
}
