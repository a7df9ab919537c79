package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import keyward.grid.Move;
import keyward.solver.Rescue;
import org.jspecify.annotations.Nullable;

/**
 * After a death, the last moment from which the solver finds a way out alive.
 *
 * @param from the game at that moment
 * @param route plain moves from there to the door
 */
public record Escape(Game from, String route) {
    private static final long WORK_PER_TURN = 400_000;

    /** Looks back through a run's latest turns on the floor where it ended, or gives null. */
    public static @Nullable Escape find(List<Turn> turns) {
        if (turns.isEmpty()) {
            return null;
        }
        Game end = turns.get(turns.size() - 1).after();
        Rescue rescue = new Rescue(end.floor(), WORK_PER_TURN);
        for (int i = turns.size() - 1; i >= 0 && turns.get(i).before().depth() == end.depth(); i--) {
            Game game = turns.get(i).before();
            Escape escape = game.offer().isEmpty() ? from(game, rescue) : null;
            if (escape != null) {
                return escape;
            }
        }
        return null;
    }

    /** A way out from one moment, or null if the solver finds none with the given work. */
    public static @Nullable Escape from(Game game, long work) {
        return from(game, new Rescue(game.floor(), work));
    }

    private static @Nullable Escape from(Game game, Rescue rescue) {
        String route = rescue.route(game.state());
        return route == null ? null : new Escape(game, route);
    }

    /** The route played out. */
    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        Game game = from;
        for (int i = 0; i < route.length(); i++) {
            Move move = Objects.requireNonNull(Move.ofSymbol(route.charAt(i)));
            Turn turn = (Turn) game.play(new Command.Go(move));
            turns.add(turn);
            game = turn.after();
        }
        return turns;
    }
}
