package keyward.run;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Tile;
import keyward.grid.TileMap;
import keyward.rules.Floor;
import keyward.rules.Knowledge;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.State;
import keyward.solver.View;

/**
 * A floor that the player has reached, as it stands.
 *
 * @param used the tiles of the inscriptions read and the vaults opened
 * @param damage health lost on this floor
 * @param cleared the player has been through its door
 */
public record Visit(State state, Knowledge knowledge, @Tile List<Integer> used, int damage, boolean cleared) {
    public Visit {
        used = List.copyOf(used);
    }

    static Visit arriving(Floor floor, int health) {
        State state = floor.arrive(health);
        return new Visit(state, View.onArrival(floor, state).knowledge(), List.of(), 0, false);
    }

    Visit with(State newState) {
        return new Visit(newState, knowledge, used, damage, cleared);
    }

    Visit with(Knowledge newKnowledge) {
        return new Visit(state, newKnowledge, used, damage, cleared);
    }

    Visit using(int tile) {
        return new Visit(state, knowledge, Hero.plus(used, tile), damage, cleared);
    }

    /** Refuses, with an {@link IllegalArgumentException}, a visit from outside that the rules could not go on from. */
    public Visit requirePlayable(Grid grid) {
        if (!grid.walkable(state.player())) {
            throw new IllegalArgumentException("the player must be on a tile that can be walked on");
        }
        if (state.monsterAt(state.player()) != null) {
            throw new IllegalArgumentException(
                    "the player and a monster are both at " + grid.x(state.player()) + "," + grid.y(state.player()));
        }
        if (state.omen() != TileMap.NOWHERE && !grid.walkable(state.omen())) {
            throw new IllegalArgumentException("the omen must be on a tile that can be walked on");
        }
        for (Monster monster : state.monsters()) {
            if (monster.mood() == Mood.AIMING && grid.wall(monster.aim())) {
                throw new IllegalArgumentException("the " + monster.kind().id() + " is aiming at nothing");
            }
        }
        return this;
    }
}
