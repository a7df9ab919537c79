package keyward.content.ranks;

/**
 * One rule that makes the game harder. Each is a small subclass with one instance. What it changes about monsters is
 * part of the floor, and so is proved with it.
 */
public abstract class Rank {
    private final String rule;

    Rank(String rule) {
        this.rule = rule;
    }

    /** In a sentence for players. */
    public final String rule() {
        return rule;
    }

    /** Changes what a floor deals. */
    public void plan(FloorPlan plan) {}
}
