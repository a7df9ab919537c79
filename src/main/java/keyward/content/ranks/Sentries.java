package keyward.content.ranks;

/** The run from the key to the door now ends in a fight. */
final class Sentries extends Rank {
    Sentries() {
        super("A pack guards the door as well as the key.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.doorGuarded = true;
    }
}
