package keyward.content.ranks;

import java.util.List;
import keyward.rules.Kind;

/** What is to be dealt on one floor. The depth fills it in, and then each rank in force changes it. */
public final class FloorPlan {
    /** How many monsters the region's own packs come to. Whatever a rank adds comes on top. */
    public int monsters;

    /** The turns between reinforcements, or 0 for none. */
    public int period;

    /** Whether a pack waits by the door, as one always does by the key. */
    public boolean doorGuarded;

    /** How many packs are awake from the start. */
    public int patrols;

    /** Whether a pack from another region joins the floor. */
    public boolean strangers;

    /** One of these joins the pack that guards the key. */
    public List<Kind> escorts = List.of();

    public FloorPlan(int monsters, int period) {
        this.monsters = monsters;
        this.period = period;
    }
}
