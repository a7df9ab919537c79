package keyward.content.boons;

import java.util.List;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;
import keyward.spell.Strike;

/** Makes the way that a thread takes matter as much as its ends. */
final class Tangle extends Boon {
    Tangle() {
        super("tangle", Build.WEAVE, "A thread stuns every other monster that it passes beside.");
    }

    @Override
    public void after(Strike strike) {
        List<Integer> path = strike.path();
        for (Actor monster : strike.bystanders()) {
            if (path.stream().anyMatch(tile -> monster.grid().touching(tile, monster.tile()))) {
                strike.stun(monster, PlayerActions.STUN_TURNS);
            }
        }
    }
}
