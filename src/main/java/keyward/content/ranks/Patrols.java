package keyward.content.ranks;

/** The first fight of a floor is no longer on ground that the player chose. */
final class Patrols extends Rank {
    Patrols() {
        super("One pack on each floor is awake, and comes looking for you.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.patrols++;
    }
}
