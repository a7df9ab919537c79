package keyward.content.words;

import java.util.List;
import keyward.rules.Actor;
import keyward.rules.PlayerActions;

/** A way out of a corner, or across a chasm. */
final class Swap extends TrueWord {
    Swap() {
        super("swap", "trades places with the farthest monster in view");
    }

    @Override
    public boolean perform(PlayerActions player, int wounds) {
        List<Actor> monsters =
                player.inView(monster -> monster.movable() && player.grid().walkable(monster.tile()));
        return !monsters.isEmpty() && player.tradePlaces(monsters.get(0));
    }
}
