package keyward.content.boons;

import keyward.grid.Move;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** A blow from afar. */
final class Throw extends Boon {
    Throw() {
        super("throw", Build.BRAWL, 2, "Deal 2 to the first monster in a line.");
    }

    @Override
    public boolean aimed() {
        return true;
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        Actor first = player.firstInLine(direction);
        return first != null && !first.immune() && player.strike(first, 2);
    }
}
