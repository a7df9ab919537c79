package keyward.ui.plain;

import java.util.ArrayList;
import java.util.List;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleSet;
import keyward.ui.PuzzleText;

/** The lines that list puzzles and open one, and the check for a puzzle's file having changed. */
final class PuzzleCommands {
    private final Host host;
    private final RunSeries runs;

    PuzzleCommands(Host host, RunSeries runs) {
        this.host = host;
        this.runs = runs;
    }

    static boolean obeys(Phrase phrase) {
        return List.of("puzzles", "puzzle", "next").contains(phrase.verb());
    }

    /** Opens the puzzle afresh if its file has changed. Gives what there is to say, which is usually nothing. */
    List<String> reload() {
        PuzzleRun puzzle = runs.openRun().puzzle();
        try {
            OpenRun again = puzzle == null ? null : puzzle.reloaded();
            return again == null ? List.of() : runs.moveTo(again).lines();
        } catch (Host.Unavailable e) {
            return List.of("The file has changed, but does not load: " + e.getMessage());
        }
    }

    Answer obey(Phrase phrase) {
        try {
            return choose(phrase);
        } catch (Host.Unavailable e) {
            return Answer.error(English.capital(String.valueOf(e.getMessage())));
        }
    }

    private Answer choose(Phrase phrase) throws Host.Unavailable {
        PuzzleRun puzzle = runs.openRun().puzzle();
        PuzzleSet set = puzzle == null ? host.campaign() : puzzle.set();
        if (phrase.object().isEmpty() && !phrase.verb().equals("next")) {
            return Answer.of(list(set.entries()));
        }
        if (phrase.object().equals("daily")) {
            return runs.leaveFor(host::dailyPuzzle);
        }
        if (phrase.object().matches("[0-9]{1,5}")) {
            return runs.leaveFor(() -> set.open(Integer.parseInt(phrase.object())));
        }
        if (!phrase.verb().equals("next") && !phrase.object().equals("next")) {
            return Answer.error("Add a number or daily, as in: puzzle 7.");
        }
        int next = set.unsolvedAfter(puzzle == null ? 0 : puzzle.standing(false).number());
        return next == 0
                ? Answer.error("Every other puzzle is solved. Type puzzles for the list.")
                : runs.leaveFor(() -> set.open(next));
    }

    private static List<String> list(List<PuzzleSet.Entry> entries) {
        List<String> lines = new ArrayList<>();
        entries.forEach(entry ->
                lines.add(entry.number() + ", " + PuzzleText.title(entry) + ": " + PuzzleText.status(entry) + "."));
        lines.add(PuzzleText.progress(entries) + " Type puzzle and a number, puzzle daily, or next.");
        return lines;
    }
}
