package keyward.content.ranks;

import keyward.rules.Clock;

/** Dawdling now costs a whole fight. */
final class Legions extends Rank {
    Legions() {
        super("Reinforcements come twice as often.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.period = plan.period == 0 ? 0 : Math.max(Clock.MIN_PERIOD, plan.period / 2);
    }
}
