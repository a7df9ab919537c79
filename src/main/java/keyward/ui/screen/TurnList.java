package keyward.ui.screen;

import java.util.List;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Recording;
import keyward.run.Turn;

/** A recording that is all in memory, such as the solver's way out. */
record TurnList(Mode mode, Game start, List<Turn> turns) implements Recording {
    @Override
    public int length() {
        return turns.size();
    }

    @Override
    public Turn turn(int index) {
        return turns.get(index);
    }
}
