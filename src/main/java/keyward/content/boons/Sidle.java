package keyward.content.boons;

import keyward.grid.Move;
import keyward.rules.PlayerActions;

/** A step that changes which words exist, and that nothing answers. */
final class Sidle extends Boon {
    Sidle() {
        super("sidle", Build.STEALTH, 2, "Step one tile, taking no turn.");
    }

    @Override
    public boolean aimed() {
        return true;
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        int tile = player.grid().next(player.tile(), direction);
        player.takeNoTurn();
        return player.open(tile) && player.land(tile);
    }

    @Override
    public String whyNot() {
        return "There is no room to step there.";
    }
}
