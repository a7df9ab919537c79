package keyward.ui;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import keyward.grid.Move;
import keyward.rules.Action;
import keyward.rules.Floor;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Rules;
import keyward.rules.Step;
import keyward.run.Game;
import keyward.solver.View;
import org.jspecify.annotations.Nullable;

/** What each of the five moves would cost, as the rules function previews it, and which of them are traps. */
public final class Dangers {
    public static final int IMPOSSIBLE = -1;

    /** A sleeper that wakes this turn does not move, so from farther off it cannot strike on the next. */
    private static final int SLEEPER_REACH = 4;

    private final Game game;
    private final View view;
    private final Map<Move, Step> steps = new EnumMap<>(Move.class);
    private @Nullable Set<Move> traps;

    public Dangers(Game game) {
        this.game = game;
        view = game.view();
        for (Move move : Move.ALL) {
            Step step = game.offer().isEmpty() ? view.preview(move) : null;
            if (step != null) {
                steps.put(move, step);
            }
        }
    }

    /** The preview of a move, or null if it is impossible. */
    public @Nullable Step step(Move move) {
        return steps.get(move);
    }

    /** The health that a move would cost, or {@link #IMPOSSIBLE}. */
    public int of(Move move) {
        Step step = steps.get(move);
        return step == null ? IMPOSSIBLE : step.harm();
    }

    /** Whether any move would hurt. */
    public boolean any() {
        for (Step step : steps.values()) {
            if (step.harm() > 0) {
                return true;
            }
        }
        return false;
    }

    /** The moves that cost nothing now, but after which every move onto ground that has been seen would hurt. */
    public Set<Move> traps() {
        if (traps == null) {
            traps = EnumSet.noneOf(Move.class);
            // In a puzzle the way out of a corner is usually a word, so the mark would mislead.
            if (!game.floor().puzzle() && anyMonsterCouldStrike()) {
                // The real floor would steer the monsters by walls that the player has not seen.
                Floor remembered = game.floor().asRemembered(view.knowledge().memory());
                for (Move move : Move.ALL) {
                    if (of(move) == 0 && cornered(remembered, Rules.step(remembered, view.seen(), move))) {
                        traps.add(move);
                    }
                }
            }
        }
        return traps;
    }

    private boolean anyMonsterCouldStrike() {
        for (Monster monster : view.seen().monsters()) {
            if (monster.mood() != Mood.ASLEEP || view.plane().span(view.player(), monster.tile()) <= SLEEPER_REACH) {
                return true;
            }
        }
        return false;
    }

    private boolean cornered(Floor remembered, @Nullable Step step) {
        if (step == null || step.state().escaped()) {
            return false;
        }
        for (Move move : Move.ALL) {
            Step next = view.knows(view.plane().next(step.state().player(), move))
                    ? Rules.preview(remembered, step.state(), Action.of(move))
                    : null;
            if (next != null && next.harm() == 0) {
                return false;
            }
        }
        return true;
    }
}
