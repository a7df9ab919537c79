package keyward.run;

import java.util.List;

/** A recording that is all in memory, such as the solver's way out. */
public record TurnList(Mode mode, Game start, List<Turn> turns) implements Recording {
    @Override
    public int length() {
        return turns.size();
    }

    @Override
    public Turn turn(int index) {
        return turns.get(index);
    }
}
