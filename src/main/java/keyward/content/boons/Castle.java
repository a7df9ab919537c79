package keyward.content.boons;

import keyward.grid.Move;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** Puts the player inside a pack, or a monster where the player stood. */
final class Castle extends Boon {
    Castle() {
        super("castle", Build.BRAWL, 1, "Trade places with the first monster in a line, and stun it.");
    }

    @Override
    public boolean aimed() {
        return true;
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        Actor first = player.firstInLine(direction);
        return first != null && first.movable() && player.grid().walkable(first.tile()) && player.tradePlaces(first);
    }
}
