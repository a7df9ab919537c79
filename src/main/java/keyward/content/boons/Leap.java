package keyward.content.boons;

import keyward.grid.Move;
import keyward.rules.PlayerActions;

/** Jumps over one tile. */
final class Leap extends Boon {
    Leap() {
        super("leap", Build.STEALTH, 2, "Jump over a monster, a chasm or any tile but wall.");
    }

    @Override
    public boolean aimed() {
        return true;
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        int over = player.grid().next(player.tile(), direction);
        int landing = player.grid().next(over, direction);
        return !player.grid().wall(over) && player.open(landing) && player.land(landing);
    }

    @Override
    public String whyNot() {
        return "There is nowhere in view to land.";
    }
}
