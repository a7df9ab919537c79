package keyward.content.words;

import keyward.content.effects.Effects;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** The player cannot see what waits on the arrival tile, so they land shielded and displace whoever is there. */
final class Home extends TrueWord {
    Home() {
        super("home", "returns you to the arrival tile");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        int home = player.arrivalTile();
        Actor squatter = player.monsterAt(home);
        return player.tile() != home
                && player.gain(Effects.WARD, 1)
                && (squatter == null ? player.land(home) : player.tradePlaces(squatter));
    }
}
