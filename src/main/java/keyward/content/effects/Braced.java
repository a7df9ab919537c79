package keyward.content.effects;

import keyward.rules.Actor;
import keyward.rules.Effect;
import keyward.rules.PlayerActions;

/** Keeps all harm off, and stuns whoever tries. */
final class Braced extends Effect {
    Braced() {
        super("braced");
    }

    @Override
    protected boolean shields() {
        return true;
    }

    @Override
    protected void answer(Actor attacker) {
        attacker.stun(PlayerActions.STUN_TURNS);
    }
}
