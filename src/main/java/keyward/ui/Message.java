package keyward.ui;

/** A sentence or two for the player. The tone only colours it: the words carry the whole meaning. */
public record Message(String text, Tone tone) {
    public enum Tone {
        PLAIN,
        QUIET,
        GOOD,
        BAD,
        NOTABLE,
        HINT
    }

    public static Message plain(String text) {
        return new Message(text, Tone.PLAIN);
    }

    public static Message quiet(String text) {
        return new Message(text, Tone.QUIET);
    }

    public static Message good(String text) {
        return new Message(text, Tone.GOOD);
    }

    public static Message bad(String text) {
        return new Message(text, Tone.BAD);
    }

    public static Message notable(String text) {
        return new Message(text, Tone.NOTABLE);
    }
}
