package keyward.storage.format;

import keyward.generation.Level;
import keyward.rules.Rules;
import keyward.run.Game;
import keyward.run.Outcome;
import keyward.run.Refusal;
import keyward.run.Run;
import keyward.run.Turn;
import keyward.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Plays a run's commands again under today's rules, and compares each turn with the one that was stored. */
public final class ReplayCheck {
    private final History history;
    private final RunHeader header;
    private final Run run;
    private int checked;
    private @Nullable String divergence;
    private int foreignTurns;
    private int foreignRules;

    private ReplayCheck(History history) {
        this.history = history;
        header = history.header();
        run = new Run(header.mode(), header.start());
        if (header.rules() == Rules.VERSION) {
            checkStart(header.start());
        }
    }

    /** Checks the turns that a run has, and each that is read into it later, as far as the first that differs. */
    public static ReplayCheck of(History history) {
        ReplayCheck check = new ReplayCheck(history);
        history.watch(check::check);
        return check;
    }

    private void checkStart(Game start) {
        if (header.skipped() == 0
                && !start.equals(Game.start(start.dungeon(), start.hero().role()))) {
            divergence = "Diverges at turn 0: the run does not start as its dungeon does.";
        }
        for (int depth = start.dungeon().floors(); depth >= 1; depth--) {
            Level level = start.dungeon().level(depth);
            if (level.proof().proved()
                    && !Solver.proves(level.floor(), level.proof().route())) {
                divergence = "Diverges at turn 0: the route stored for floor " + depth + " does not prove it.";
            }
        }
    }

    private synchronized void check(StoredTurn stored) {
        if (divergence != null) {
            return;
        }
        int number = header.skipped() + ++checked;
        String fault = fault(stored);
        if (fault != null) {
            Game after = stored.turn().after();
            String place = "floor " + after.depth() + (after.turn() == number ? "" : ", game turn " + after.turn());
            divergence = "Diverges at turn " + number + " ("
                    + stored.turn().command().text() + ", " + place + "): " + fault + ".";
        }
    }

    private @Nullable String fault(StoredTurn stored) {
        Turn turn = stored.turn();
        if (stored.rules() != Rules.VERSION) {
            foreignTurns++;
            foreignRules = stored.rules();
            run.adopt(turn);
            return null;
        }
        Outcome outcome = run.play(turn.command());
        if (outcome == Refusal.NOTHING_TO_UNDO && header.skipped() > 0) {
            run.adopt(turn);
            return null;
        }
        if (!(outcome instanceof Turn played)) {
            return "the rules do not allow it there";
        }
        String hash = GameJson.hash(played.after());
        if (!hash.equals(stored.hash())) {
            return "the recorded state is " + stored.hash() + ", but playing it gives " + hash;
        }
        boolean same = played.after().equals(turn.after())
                && played.events().equals(turn.events())
                && played.notices().equals(turn.notices());
        return same ? null : "what the recording shows is not what happens";
    }

    public History history() {
        return history;
    }

    public synchronized boolean diverged() {
        return divergence != null;
    }

    /** Whether every turn so far was checked and found the same. */
    public synchronized boolean passed() {
        return divergence == null && foreignTurns == 0;
    }

    /** The finding so far, as a sentence. */
    public synchronized String finding() {
        if (divergence != null) {
            return divergence;
        }
        if (foreignTurns > 0) {
            return "Cannot check " + foreignTurns + " of " + checked + " turns: they were played under rules version "
                    + foreignRules + ", and this Keyward has version " + Rules.VERSION + ".";
        }
        return "Verified: " + checked + (checked == 1 ? " turn" : " turns") + ", no divergence"
                + (header.skipped() == 0 ? "." : " (the " + header.skipped() + " before them were not kept).");
    }
}
