package keyward.content.ranks;

import keyward.content.boons.Boon;
import keyward.spell.Modifier;

/**
 * One rule that makes the game harder. Each is a small subclass with one instance. What it changes about monsters is
 * part of the floor, and so is proved with it. What it changes about words applies after the boons.
 */
public abstract class Rank implements Modifier {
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

    /** How many letters a new floor gives to a rack that has room for so many. */
    public int lettersOnArrival(int letters) {
        return letters;
    }

    /** Whether a door may offer a boon. */
    public boolean offers(Boon boon) {
        return true;
    }
}
