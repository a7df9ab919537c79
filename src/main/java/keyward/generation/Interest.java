package keyward.generation;

import keyward.grid.Distances;
import keyward.grid.Move;
import keyward.rules.Floor;
import keyward.rules.Monster;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import keyward.solver.BotPlayer;
import keyward.solver.Search;

/** Tells a deal that is worth playing from one that is dull or starts with an ambush. */
final class Interest {
    private static final int BREATHING_ROOM = 3;

    private Interest() {}

    static boolean ambushes(Floor floor) {
        for (Monster monster : floor.monsters()) {
            if (floor.grid().span(floor.start(), monster.tile()) <= BREATHING_ROOM) {
                return true;
            }
        }
        return false;
    }

    /** Whether either leg of the walk, or the whole of it, is short for the floor's size. */
    static boolean isShort(Floor floor, Search search) {
        int scale = floor.grid().width() + floor.grid().height();
        int toKey = search.toKey().to(floor.start());
        int toDoor = search.toKey().to(floor.door());
        return 4 * toKey < scale || 3 * toDoor < scale || 5 * (toKey + toDoor) < 4 * scale;
    }

    /** Whether walking straight to the key and the door, hitting whatever is in the way, wins unhurt. */
    static boolean isStroll(Floor floor, Search search) {
        State state = floor.arrive(1);
        // A monster that is healed as fast as it is hit would hold the walk up for ever.
        int patience = BotPlayer.turnLimit(floor.grid());
        while (!state.dead() && !state.escaped() && state.turn() < patience) {
            Distances goal = state.hasKey() ? search.toDoor() : search.toKey();
            Step step = null;
            for (int i = 0; i < Move.DIRECTIONS.size() && step == null; i++) {
                Move move = Move.DIRECTIONS.get(i);
                if (goal.to(floor.grid().next(state.player(), move)) < goal.to(state.player())) {
                    step = Rules.step(floor, state, move);
                }
            }
            if (step == null) {
                return false;
            }
            state = step.state();
        }
        return state.escaped();
    }
}
