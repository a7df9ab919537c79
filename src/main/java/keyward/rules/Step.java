package keyward.rules;

import java.util.ArrayList;
import java.util.List;

/** What one action led to. */
public record Step(State state, List<Event> events) {
    /** The health that the player lost. */
    public int harm() {
        int harm = 0;
        for (int i = 0; i < events.size(); i++) {
            harm += events.get(i) instanceof Event.PlayerHurt hurt ? hurt.damage() : 0;
        }
        return harm;
    }

    /** The events of one type, in order. */
    public <T extends Event> List<T> events(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Event event : events) {
            if (type.isInstance(event)) {
                found.add(type.cast(event));
            }
        }
        return found;
    }
}
