package keyward.content.ranks;

import keyward.content.monsters.Monsters;

/** Puts a letter that is hard to spell through in the one fight that cannot be avoided. */
final class Escorts extends Rank {
    Escorts() {
        super("A J, Q, X or Z stands among the key's guards.");
    }

    @Override
    public void plan(FloorPlan plan) {
        plan.escorts = Monsters.spelt("jqxz");
    }
}
