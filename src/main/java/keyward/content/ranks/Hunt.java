package keyward.content.ranks;

/** Nothing is left to creep up on but the guards. */
final class Hunt extends Rank {
    Hunt() {
        super("Every pack that guards nothing is awake.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.patrols = Integer.MAX_VALUE;
    }
}
