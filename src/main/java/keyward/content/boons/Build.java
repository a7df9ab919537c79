package keyward.content.boons;

import java.util.Locale;

/** A way to win. Boons of one build work best together, and offers lean toward the builds that the player has begun. */
public enum Build {
    EPIC("Few words, and long ones, which stop a room and give health."),
    PATTER("Many short words, which cost little and reach far."),
    WEAVE("Lets a pack gather, then runs one thread through all of it."),
    RHYME("Words of a certain shape, each chosen with the next in mind."),
    STEALTH("Strikes sleepers from the edge of sight, and is gone."),
    BRAWL("Fights by hand, so that blows pay for words and words for blows."),
    ANY("Health, which acts at once and fills no slot.");

    private final String plan;

    Build(String plan) {
        this.plan = plan;
    }

    /** Its name for players. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** How it wins, in a sentence for players. */
    public String plan() {
        return plan;
    }
}
