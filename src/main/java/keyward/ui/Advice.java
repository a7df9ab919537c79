package keyward.ui;

import java.util.List;
import keyward.run.Command;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.Refusal;
import keyward.run.Run;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.solver.Solver;

/** The hint that a practice run may ask for. It comes from the solver, which sees the whole floor. */
public final class Advice {
    private Advice() {}

    /** A puzzle may need a word, so its hint comes from the search that knows them. */
    public static Message next(OpenRun openRun, Spellbook spellbook) {
        return openRun.run().game().floor().puzzle() ? PuzzleText.hint(openRun, spellbook) : next(openRun.run());
    }

    private static Message next(Run run) {
        Game game = run.game();
        if (!run.mode().practice()
                || game.status() != Status.PLAYING
                || !game.offer().isEmpty()) {
            Refusal refusal = !run.mode().practice()
                    ? Refusal.NOT_PRACTICE
                    : game.offer().isEmpty() ? Refusal.OVER : Refusal.MUST_CHOOSE;
            return Message.quiet(Reasons.refused(refusal, game, Command.Simple.UNDO));
        }
        Escape escape = Escape.from(game, Solver.QUICK);
        if (escape == null) {
            return Message.bad("The solver finds no way out with plain moves. Try a word, a boon or undo.");
        }
        List<Turn> turns = escape.turns();
        int damage = game.health() - turns.get(turns.size() - 1).after().health();
        String cost = damage > 0 ? "for " + damage + " damage" : "unhurt";
        return Message.notable("Hint: " + turns.get(0).command().text() + ". The solver gets out in "
                + English.count(turns.size(), "turn") + ", " + cost + ".");
    }
}
