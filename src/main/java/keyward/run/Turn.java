package keyward.run;

import java.util.List;
import keyward.rules.Event;

/** One command that was played, with what the player saw of it on the floor and what it meant for the run. */
public record Turn(Game before, Command command, Game after, List<Event> events, List<Notice> notices)
        implements Outcome {}
