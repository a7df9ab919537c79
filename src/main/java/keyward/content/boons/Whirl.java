package keyward.content.boons;

import keyward.grid.Move;
import keyward.rules.PlayerActions;

/** A blow at every neighbour, corners included. */
final class Whirl extends Boon {
    Whirl() {
        super("whirl", Build.BRAWL, 1, "Deal " + PlayerActions.BLOW + " to all 8 tiles around you.");
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        return player.eachInView(
                monster -> player.grid().touching(player.tile(), monster.tile()) && !monster.immune(),
                monster -> player.strike(monster, PlayerActions.BLOW));
    }
}
