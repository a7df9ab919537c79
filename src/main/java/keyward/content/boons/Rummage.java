package keyward.content.boons;

import java.util.List;
import keyward.content.Reward;
import keyward.grid.Move;
import keyward.rules.PlayerActions;

/** A way out of a rack that spells nothing. */
final class Rummage extends Boon {
    Rummage() {
        super("rummage", Build.RHYME, 2, "Spend a turn to change your letters for as many new ones.");
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        return true;
    }

    @Override
    public List<Reward> onUse() {
        return List.of(new Reward.Redraw());
    }
}
