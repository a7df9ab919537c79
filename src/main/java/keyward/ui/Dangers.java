package keyward.ui;

import java.util.EnumMap;
import java.util.Map;
import keyward.rules.Move;
import keyward.rules.Step;
import keyward.solver.View;

/** What each of the five moves would cost, as the rules function previews it. */
public final class Dangers {
    public static final int IMPOSSIBLE = -1;

    private final Map<Move, Integer> harm = new EnumMap<>(Move.class);

    public Dangers(View view) {
        for (Move move : Move.ALL) {
            Step step = view.preview(move);
            harm.put(move, step == null ? IMPOSSIBLE : step.harm());
        }
    }

    /** The health that a move would cost, or {@link #IMPOSSIBLE}. */
    public int of(Move move) {
        return harm.getOrDefault(move, IMPOSSIBLE);
    }

    public boolean any() {
        for (Move move : Move.ALL) {
            if (of(move) > 0) {
                return true;
            }
        }
        return false;
    }
}
