package keyward.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.MissedWord;
import keyward.run.Recording;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/** Finds the best word that the player missed on each floor. The search runs in the background once the floor is over. */
public final class Hindsight {
    private final Supplier<Spellbook> spellbook;
    private final List<Turn> turns = new ArrayList<>();
    private final List<CompletableFuture<Optional<MissedWord>>> floors = new ArrayList<>();

    private final Recording recording;

    /** How many of the recording's turns were played before the run was opened, and have yet to be searched. */
    private int unsearched;

    Hindsight(Supplier<Spellbook> spellbook, OpenRun openRun) {
        this.spellbook = spellbook;
        recording = openRun.recording();
        unsearched = recording.length();
        for (Turn turn : openRun.run().recent()) {
            keep(turn);
            if (endsFloor(turn) && turn.after().status() == Status.PLAYING) {
                turns.clear();
            }
        }
    }

    /** Whether a turn ends the run or leaves the deepest floor by its door. */
    public static boolean endsFloor(Turn turn) {
        return turn.after().status() != Status.PLAYING || turn.clearedFloor();
    }

    void note(Turn turn) {
        keep(turn);
        if (endsFloor(turn)) {
            search();
        }
    }

    private void keep(Turn turn) {
        boolean telling = turn.command() instanceof Command.Cast || Prospects.crowded(turn.before());
        // A puzzle is not played for points.
        if (telling && !turn.before().floor().puzzle()) {
            turns.add(turn);
        }
    }

    private void search() {
        List<Turn> played = List.copyOf(turns);
        turns.clear();
        floors.add(
                played.isEmpty()
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.supplyAsync(
                                () -> Optional.ofNullable(MissedWord.among(played, spellbook.get()))));
    }

    /** Whether {@link #onLastFloor} would answer without a wait. */
    public boolean ready() {
        return floors.isEmpty() || floors.get(floors.size() - 1).isDone();
    }

    /** The word missed on the floor that ended last, or null. */
    public @Nullable MissedWord onLastFloor() {
        return floors.isEmpty() ? null : floors.get(floors.size() - 1).join().orElse(null);
    }

    /** The best of the words missed in the whole run, or null. Floors from before it was opened are searched now. */
    public @Nullable MissedWord inRun() {
        search();
        for (int i = 0; i < Math.min(unsearched, recording.length()); i++) {
            note(recording.turn(i));
        }
        unsearched = 0;
        search();
        return floors.stream()
                .flatMap(floor -> floor.join().stream())
                .max(Comparator.comparingInt(missed -> missed.option().points()))
                .orElse(null);
    }

    public static String sentence(MissedWord missed) {
        CastOption option = missed.option();
        return "You missed " + English.upper(option.word()) + " on floor "
                + missed.game().depth() + ": it " + Forecast.effect(option.step()) + ", for " + option.points()
                + " points.";
    }
}
