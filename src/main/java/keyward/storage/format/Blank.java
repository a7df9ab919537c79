package keyward.storage.format;

import java.util.List;
import keyward.rules.Knowledge;
import keyward.rules.Memory;
import keyward.rules.Plane;
import keyward.rules.State;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Tally;
import keyward.run.Visit;

/** Nothing at all: a whole game is stored as its difference from these, so one codec serves for states and turns. */
final class Blank {
    private Blank() {}

    static Game game(Dungeon dungeon) {
        return new Game(
                dungeon, 0, 0, List.of(), new Hero(0, "", List.of(), List.of(), List.of()), List.of(), Tally.ZERO);
    }

    /** A game's visit to a floor, or a blank one if it has not been there. */
    static Visit visit(Game game, int depth) {
        if (depth <= game.visits().size()) {
            return game.visits().get(depth - 1);
        }
        State state = State.of(Plane.NOWHERE, 0, 0, false, false, 0, 0, Plane.NOWHERE, List.of(), List.of());
        Memory memory = Memory.blank(game.dungeon().level(depth).floor().grid());
        return new Visit(state, new Knowledge(memory, List.of(), List.of()), List.of(), 0, false);
    }
}
