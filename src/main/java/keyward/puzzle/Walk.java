package keyward.puzzle;

import keyward.grid.Distances;
import keyward.rules.Floor;
import keyward.rules.State;
import keyward.run.Game;
import keyward.run.Hero;

/** The steps to the key and then to the door, were no monster in the way. */
final class Walk {
    private final Floor floor;
    private final Distances toKey;
    private final Distances toDoor;

    Walk(Floor floor) {
        this.floor = floor;
        toKey = Distances.safely(floor.grid(), floor.key());
        toDoor = Distances.safely(floor.grid(), floor.door());
    }

    /** At least {@link Distances#UNREACHED} if there is no way. */
    int steps(State state) {
        return state.hasKey() ? toDoor.to(state.player()) : toKey.to(state.player()) + toDoor.to(floor.key());
    }

    /**
     * A number of turns that no way out can beat. No monster, terrain or bare word moves or shields the player, so it is
     * the walk, unless they have or could get something that might.
     */
    int leastTurns(Game game) {
        Hero hero = game.hero();
        // A spent boon may have left the player on spikes, or under a shield that lets them cross some.
        boolean onFoot = floor.features().isEmpty()
                && hero.words().isEmpty()
                && hero.boons().stream().allMatch(boon -> boon.uses() > 0 && hero.usesLeft(boon) == 0)
                && game.state().effects().isEmpty()
                && floor.grid().safe(game.state().player());
        return onFoot ? steps(game.state()) : 0;
    }
}
