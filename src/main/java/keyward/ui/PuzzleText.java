package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.generation.Notes;
import keyward.puzzle.Shortest;
import keyward.puzzle.ShortestSearch;
import keyward.rules.Monster;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Refusal;
import keyward.run.Run;
import keyward.run.Spellbook;
import keyward.run.Status;
import org.jspecify.annotations.Nullable;

/** What every interface says about a floor's title and hint, and about puzzles. */
public final class PuzzleText {
    public static final String RELOADED = "The file has changed, so the puzzle starts again.";
    public static final String IMPOSSIBLE = "No moves, boons and common words solve this puzzle.";

    private PuzzleText() {}

    /** The author's title and hint, for a player who arrives. */
    public static List<Message> notes(Game game) {
        Notes notes = game.level().notes();
        List<Message> messages = new ArrayList<>();
        if (!notes.title().isEmpty()) {
            messages.add(Message.notable(sentence(notes.title())));
        }
        if (!notes.hint().isEmpty()) {
            messages.add(new Message(sentence(notes.hint()), Message.Tone.HINT));
        }
        return messages;
    }

    /** The log runs messages together, so each needs an end. */
    private static String sentence(String text) {
        return Character.isLetterOrDigit(text.charAt(text.length() - 1)) ? text + "." : text;
    }

    /** A monster that a puzzle shows although the player's tile does not. */
    public static String outOfSight(Monster monster) {
        return Describer.monster(monster) + " Out of sight: it cannot attack, notice you or be in a word.";
    }

    /** What there is to aim for. */
    public static String target(PuzzleRun.Standing standing) {
        return standing.name() + "." + (standing.impossible() ? " " + IMPOSSIBLE : "")
                + (standing.shortest() == 0
                        ? ""
                        : " The shortest solution takes " + English.count(standing.shortest(), "turn") + ".")
                + (standing.best() == 0 ? "" : " Your best is " + standing.best() + ".");
    }

    /** A result against the minimum, which is 0 if it is not known. */
    public static String solved(int turns, int shortest) {
        String solved = "Solved in " + English.count(turns, "turn");
        if (shortest == 0 || turns > shortest) {
            return solved + (shortest == 0 ? "." : ". It can be done in " + shortest + ".");
        }
        return solved
                + (turns == shortest
                        ? ", the shortest there is!"
                        : "! That beats the " + shortest + " of common words.");
    }

    /** The lines to paste to friends after a daily puzzle. They give nothing away. */
    public static List<String> share(Run run, PuzzleRun.Standing standing) {
        int turns = run.game().state().turn();
        String notes = Stream.of(
                        run.mode().has(Mark.ASSIST) ? "with help" : "",
                        run.mode().has(Mark.EDITED_WORDS) ? Mark.EDITED_WORDS.label() : "")
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining(", "));
        return List.of(
                "Keyward puzzle " + standing.daily() + ": " + turns + "/" + standing.shortest() + " turns"
                        + (turns <= standing.shortest() ? " *" : "") + (notes.isEmpty() ? "" : " (" + notes + ")"),
                "keyward puzzles --daily " + standing.daily());
    }

    /** What to leave on the terminal after a solved puzzle. */
    public static List<String> farewell(Run run, PuzzleRun.Standing standing) {
        return standing.daily() != null
                ? share(run, standing)
                : List.of(standing.name() + ". " + solved(run.game().state().turn(), standing.shortest()));
    }

    /** How a puzzle ended, and what can be typed next. */
    public static List<String> spokenEnd(Run run, @Nullable PuzzleRun puzzle) {
        if (puzzle == null || run.game().status() == Status.DEAD) {
            return List.of("Type undo or restart.");
        }
        PuzzleRun.Standing standing = puzzle.standing(true);
        List<String> lines = new ArrayList<>(List.of(solved(run.game().state().turn(), standing.shortest())));
        lines.addAll(standing.daily() == null ? List.of() : share(run, standing));
        lines.add("Type " + (standing.number() > 0 ? "next, " : "") + "restart or puzzles.");
        return lines;
    }

    public static String title(PuzzleSet.Entry entry) {
        return entry.title().isEmpty() ? "Untitled" : entry.title();
    }

    /** How the player stands with one puzzle, in a few words. */
    public static String status(PuzzleSet.Entry entry) {
        String shortest = entry.shortest() == 0 ? "" : ", shortest " + entry.shortest();
        return entry.perfect()
                ? "perfect in " + entry.best()
                : (entry.solved() ? "solved in " + entry.best() : "unsolved") + shortest;
    }

    public static String progress(List<PuzzleSet.Entry> entries) {
        return entries.stream().filter(PuzzleSet.Entry::solved).count() + " of " + entries.size() + " solved, "
                + entries.stream().filter(PuzzleSet.Entry::perfect).count() + " in the fewest turns.";
    }

    /** The next command of a shortest way from here. Asking marks the run as assisted. */
    public static Message hint(OpenRun openRun, Spellbook spellbook) {
        Game game = openRun.run().game();
        if (game.status() != Status.PLAYING) {
            return Message.quiet(Reasons.refused(Refusal.OVER, game, Command.Simple.UNDO));
        }
        if (openRun.puzzle() != null) {
            openRun.mark(Mark.ASSIST);
        }
        Shortest found = ShortestSearch.withWords(game, spellbook, ShortestSearch.Limit.QUICK);
        if (!found.solved()) {
            return Message.bad(
                    found.exact()
                            ? "There is no way out from here with common words. Undo or restart."
                            : "The search gave up without finding a way from here.");
        }
        String next = found.route().get(0).command() instanceof Command.Cast cast
                ? "cast " + English.upper(cast.word())
                : found.commands().get(0);
        boolean otherThread = found.commands().get(0).contains("@");
        return Message.notable("Hint: " + next + (otherThread ? ", but not by its first thread" : "")
                + ". From here it takes " + English.count(found.turns(), "turn") + ".");
    }
}
