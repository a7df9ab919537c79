package keyward.run;

import java.util.List;
import keyward.rules.Event;

/** One command that was played, with what the player saw of it on the floor and what it meant for the run. */
public record Turn(Game before, Command command, Game after, List<Event> events, List<Notice> notices)
        implements Outcome {
    /** What its word scored, or 0 if it cast none. */
    public int wordPoints() {
        return notices.stream()
                .mapToInt(notice -> notice instanceof Notice.WordScored scored ? scored.points() : 0)
                .sum();
    }

    /** Whether it left a floor by the door for the first time. */
    public boolean clearedFloor() {
        return notices.stream().anyMatch(Notice.Cleared.class::isInstance);
    }
}
