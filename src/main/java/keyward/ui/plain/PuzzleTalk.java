package keyward.ui.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleSet;
import keyward.ui.PuzzleText;

/**
 * A conversation that can move from one run to another: to a puzzle that is asked for, or to the same one when its file
 * changes. Every other line goes to the {@link Conversation} of the run that is open.
 */
public final class PuzzleTalk {
    private final Host host;
    private final Predicate<String> firstTime;
    private Conversation conversation;

    public PuzzleTalk(Host host, OpenRun first, Predicate<String> firstTime) {
        this.host = host;
        this.firstTime = firstTime;
        conversation = new Conversation(host, first, firstTime);
    }

    public Conversation conversation() {
        return conversation;
    }

    public OpenRun openRun() {
        return conversation.session().openRun();
    }

    public Answer hear(String line) {
        List<String> lines = new ArrayList<>(reload());
        Answer answer;
        try {
            answer = obey(line);
        } catch (Host.Unavailable e) {
            answer = Answer.error(English.capital(String.valueOf(e.getMessage())));
        }
        lines.addAll(answer.lines());
        return new Answer(lines, answer.error(), answer.words(), answer.preview());
    }

    private List<String> reload() {
        PuzzleRun puzzle = openRun().puzzle();
        try {
            OpenRun again = puzzle == null ? null : puzzle.reloaded();
            return again == null ? List.of() : moveTo(again);
        } catch (Host.Unavailable e) {
            return List.of("The file has changed, but does not load: " + e.getMessage());
        }
    }

    private Answer obey(String line) throws Host.Unavailable {
        Phrase phrase = Phrase.of(line);
        if (!List.of("puzzles", "puzzle", "next").contains(phrase.verb())) {
            return conversation.hear(line);
        }
        PuzzleRun puzzle = openRun().puzzle();
        PuzzleSet set = puzzle == null ? host.campaign() : puzzle.set();
        if (phrase.object().isEmpty() && !phrase.verb().equals("next")) {
            return Answer.of(list(set.entries()));
        }
        if (openRun().trouble() != null) {
            throw new Host.Unavailable("a puzzle would lose this run, which is not saved: " + openRun().trouble());
        }
        if (phrase.object().equals("daily")) {
            return Answer.of(moveTo(host.dailyPuzzle()));
        }
        if (phrase.object().matches("[0-9]{1,5}")) {
            return Answer.of(moveTo(set.open(Integer.parseInt(phrase.object()))));
        }
        if (!phrase.verb().equals("next") && !phrase.object().equals("next")) {
            return Answer.error("Add a number or daily, as in: puzzle 7.");
        }
        int next = set.unsolvedAfter(puzzle == null ? 0 : puzzle.standing(false).number());
        return next == 0 ? Answer.error("Every other puzzle is solved. Type puzzles for the list.") : Answer.of(moveTo(set.open(next)));
    }

    private static List<String> list(List<PuzzleSet.Entry> entries) {
        List<String> lines = new ArrayList<>();
        entries.forEach(entry -> lines.add(entry.number() + ", " + PuzzleText.title(entry) + ": " + PuzzleText.status(entry) + "."));
        lines.add(PuzzleText.progress(entries) + " Type puzzle and a number, puzzle daily, or next.");
        return lines;
    }

    /** Greets the player in the run that is open, and begins it. */
    public List<String> greet() {
        List<String> lines = new ArrayList<>(conversation.greeting());
        openRun().begin();
        lines.addAll(conversation.trouble());
        return lines;
    }

    /** Closes the run that is open, and goes on in another. */
    public List<String> moveTo(OpenRun next) {
        openRun().close();
        conversation = new Conversation(host, next, firstTime);
        return greet();
    }
}
