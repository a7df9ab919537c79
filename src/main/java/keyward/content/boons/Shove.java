package keyward.content.boons;

import keyward.grid.Move;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** Pushes a neighbour away, into whatever lies behind it. */
final class Shove extends Boon {
    Shove() {
        super(
                "shove",
                Build.BRAWL,
                2,
                "Push a neighbour " + PlayerActions.PUSH_DISTANCE + " tiles and stun it; a crash deals "
                        + PlayerActions.BLOW + ".");
    }

    @Override
    public boolean aimed() {
        return true;
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        Actor first = player.firstInLine(direction);
        return first != null && first.spanToPlayer() == 1 && first.movable() && player.push(first, direction);
    }

    @Override
    public String whyNot() {
        return "Nothing is placed for that. Stone and monsters that never move stay put.";
    }
}
