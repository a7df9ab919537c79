package keyward.content.words;

import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** Undoes the alarm that the key raises. */
final class Hush extends TrueWord {
    Hush() {
        super("hush", "sends every monster out of view to sleep");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        player.outOfView().stream().filter(monster -> !monster.immune()).forEach(Actor::sleep);
        return true;
    }
}
