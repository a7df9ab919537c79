package keyward.content.ranks;

/** Dawdling now costs a whole fight. */
final class Legions extends Rank {
    Legions() {
        super("Reinforcements come in bands twice as large.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.group *= 2;
    }
}
