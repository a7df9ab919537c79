package keyward.rules;

import java.util.List;

/** What one action led to. */
public record Step(State state, List<Event> events) {
    /** The health that the player lost. */
    public int harm() {
        int harm = 0;
        for (int i = 0; i < events.size(); i++) {
            harm += events.get(i).harmsPlayer() ? events.get(i).amount() : 0;
        }
        return harm;
    }
}
