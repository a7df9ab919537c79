package keyward.content.ranks;

/** Knowing a region's alphabet is no longer enough. */
final class Strangers extends Rank {
    Strangers() {
        super("A pack from a deeper or another region joins each floor.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.strangers = true;
    }
}
