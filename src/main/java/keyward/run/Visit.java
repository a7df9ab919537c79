package keyward.run;

import java.util.List;
import keyward.rules.Floor;
import keyward.rules.Knowledge;
import keyward.rules.State;

/**
 * A floor that the player has reached, as it stands.
 *
 * @param used the tiles of the inscriptions read and the vaults opened
 * @param damage health lost on this floor
 * @param cleared the player has been through its door
 */
public record Visit(State state, Knowledge knowledge, List<Integer> used, int damage, boolean cleared) {
    public Visit {
        used = List.copyOf(used);
    }

    static Visit arriving(Floor floor, int health) {
        State state = floor.arrive(health);
        return new Visit(state, Knowledge.onArrival(floor.grid(), state), List.of(), 0, false);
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
}
