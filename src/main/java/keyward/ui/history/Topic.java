package keyward.ui.history;

import java.util.Locale;
import java.util.stream.Stream;
import keyward.history.Career;
import keyward.ui.English;

/** The pages of history, in the order in which they are shown. */
public enum Topic {
    HEROES,
    SCORES,
    RUNS,
    KILLERS,
    LEXICON,
    BESTIARY,
    FEATS;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The page, with at most so many rows if it is the runs or the lexicon. */
    public Page page(Career career, int most) {
        Pages pages = new Pages(career, English.capital(id()), most);
        return switch (this) {
            case HEROES -> pages.heroes();
            case SCORES -> ScorePage.of(career.runs());
            case RUNS -> pages.runs();
            case KILLERS -> pages.killers();
            case LEXICON -> pages.lexicon();
            case BESTIARY -> pages.bestiary();
            case FEATS -> pages.feats();
        };
    }

    /** The page of this name. Refuses any other with a message for the player. */
    public static Topic parse(String name) {
        for (Topic topic : values()) {
            if (topic.id().equalsIgnoreCase(name)) {
                return topic;
            }
        }
        throw new IllegalArgumentException("the pages of history are " + names());
    }

    public static String names() {
        return English.list(Stream.of(values()).map(Topic::id).toList());
    }
}
