package keyward.content.boons;

import keyward.grid.Move;
import keyward.grid.Sight;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** Drags a monster up to the player, over any spikes or chasm on the way. */
final class Hook extends Boon {
    Hook() {
        super("hook", Build.BRAWL, 1, "Drag a monster in a line to you, stunned, through what lies between.");
    }

    @Override
    public boolean aimed() {
        return true;
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        Actor first = player.firstInLine(direction);
        if (first == null || !first.movable()) {
            return false;
        }
        first.slide(direction.reversed(), Sight.RADIUS);
        first.stun(PlayerActions.STUN_TURNS);
        return true;
    }

    @Override
    public String whyNot() {
        return "Nothing is placed for that. Stone and monsters that never move stay put.";
    }
}
