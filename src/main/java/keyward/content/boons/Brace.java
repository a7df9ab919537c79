package keyward.content.boons;

import keyward.content.effects.Effects;
import keyward.grid.Move;
import keyward.rules.PlayerActions;

/** Turns one round of attacks back on the attackers. */
final class Brace extends Boon {
    Brace() {
        super("brace", Build.BRAWL, 1, "Take no harm this turn, and stun each attacker.");
    }

    @Override
    boolean use(PlayerActions player, Move direction) {
        return player.gain(Effects.BRACED, 1);
    }
}
