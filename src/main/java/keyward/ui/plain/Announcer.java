package keyward.ui.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keyward.history.Chronicle;
import keyward.random.Seed;
import keyward.rules.Monster;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.MissedWord;
import keyward.run.Run;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.ui.Dangers;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Ghost;
import keyward.ui.Hindsight;
import keyward.ui.Landmark;
import keyward.ui.Narrator;
import keyward.ui.Prospects;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleText;
import keyward.ui.Session;
import keyward.ui.Summary;
import keyward.ui.history.Gains;
import org.jspecify.annotations.Nullable;

/** What plain mode says about a run: on arrival, after each command, and when asked. It plays nothing. */
final class Announcer {
    private static final int SUGGESTIONS = 5;

    private final Session session;
    private final Predicate<String> firstTime;
    private Game previewed;
    private Dangers dangers;
    private final Watch watch = new Watch();
    private String lastHeadline = "";
    private @Nullable String lastTrouble;

    Announcer(Session session, Predicate<String> firstTime) {
        this.session = session;
        this.firstTime = firstTime;
        previewed = session.game();
        dangers = new Dangers(previewed);
    }

    private Game game() {
        return session.game();
    }

    private Run run() {
        return session.openRun().run();
    }

    /** The moves are previewed once for each position, however often they are told. */
    @SuppressWarnings("ReferenceEquality")
    Dangers dangers() {
        if (previewed != game()) {
            previewed = game();
            dangers = new Dangers(previewed);
        }
        return dangers;
    }

    List<String> greeting() {
        List<String> lines = new ArrayList<>();
        Seed seed = Summary.seed(game().dungeon());
        String terms = Summary.terms(run().mode(), game().dungeon());
        lines.add("Keyward" + (seed == null ? "" : ", seed " + seed.text())
                + (terms.isEmpty() ? "" : " (" + terms + ")") + ". Type help for the commands.");
        if (game().status() == Status.PLAYING) {
            lines.addAll(Report.spoken(Narrator.opening(game())));
        }
        target(lines);
        introduce(lines);
        lines.addAll(look());
        pointOutWord(lines);
        ending(lines);
        return lines;
    }

    List<String> look() {
        return Report.whole(game(), dangers(), watch);
    }

    /** Every monster and move, for when they have stopped a walk. */
    List<String> obstacles() {
        return game().view().threatened() || dangers().any() || !game().offer().isEmpty()
                ? watch.report(game(), dangers(), true)
                : List.of();
    }

    /** The health and the goal, and again any warning that the run is not on disk. */
    List<String> status() {
        lastTrouble = null;
        return Stream.concat(Stream.of(Report.status(game())), trouble().stream())
                .toList();
    }

    /** How things stand after one turn or several. */
    List<String> changesSince(Game before) {
        List<String> lines = new ArrayList<>(trouble());
        introduce(lines);
        if (game().depth() != before.depth()) {
            target(lines);
            lines.addAll(look());
        } else {
            if (game().health() != before.health()) {
                lines.add("Health " + game().health() + " of " + game().hero().maxHealth() + ".");
            }
            if (game().offer().isEmpty() && game().status() == Status.PLAYING) {
                lines.addAll(Report.things(game(), Landmark.discovered(before, game())));
            }
            lines.addAll(watch.report(game(), dangers(), false));
        }
        pointOutWord(lines);
        Game friend = session.ghost();
        if (friend != null && (game().depth() != before.depth() || game().turn() / 10 != before.turn() / 10)) {
            lines.add(Ghost.standing(friend) + ".");
        }
        ending(lines);
        return lines;
    }

    List<String> trouble() {
        String trouble = session.openRun().trouble();
        List<String> lines = new ArrayList<>(session.openRun().takeNotices());
        if (!Objects.equals(trouble, lastTrouble)) {
            lines.add(trouble == null ? "The run is saved again." : "Not saved: " + trouble);
        }
        lastTrouble = trouble;
        return lines;
    }

    /** Says that a word would strike several, when that is news. */
    private void pointOutWord(List<String> lines) {
        String headline = session.coaches() && Prospects.crowded(game())
                ? session.prospects().headline()
                : "";
        if (!headline.isEmpty() && !headline.equals(lastHeadline)) {
            lines.add(headline + " by one word.");
        }
        lastHeadline = headline;
    }

    private void introduce(List<String> lines) {
        if (!game().view().seen().monsters().isEmpty() && firstTime.test("thread")) {
            lines.add(Describer.THREAD + " Type help thread for more.");
        }
        for (Monster monster : game().view().seen().monsters()) {
            if (firstTime.test(monster.kind().id())) {
                lines.add("New: " + monster.kind().id() + ". " + monster.kind().rule());
            }
        }
    }

    private void target(List<String> lines) {
        PuzzleRun puzzle = session.openRun().puzzle();
        if (puzzle != null) {
            lines.add(PuzzleText.target(puzzle.standing(true)));
        }
    }

    private void ending(List<String> lines) {
        if (game().status() == Status.PLAYING) {
            return;
        }
        PuzzleRun puzzle = session.openRun().puzzle();
        if (game().floor().puzzle() && (puzzle != null || game().status() == Status.DEAD)) {
            lines.addAll(PuzzleText.spokenEnd(run(), puzzle));
            return;
        }
        lines.add(Summary.fate(game()));
        lines.addAll(Report.spoken(Summary.statistics(run())));
        lines.add(Summary.journey(game()));
        lines.add(Summary.build(game()).text());
        Turn best = new Chronicle(session.openRun().recording()).bestCast();
        if (best != null) {
            lines.add(Summary.bestWord(best));
        }
        MissedWord missed = session.coaches() ? session.hindsight().inRun() : null;
        if (missed != null) {
            lines.add(Hindsight.sentence(missed));
        }
        if (game().status() == Status.DEAD) {
            Escape escape = Escape.find(run().recent());
            lines.add(Summary.escape(game(), escape));
            if (escape != null) {
                List<String> moves = escape.turns().stream()
                        .limit(6)
                        .map(turn -> turn.command().text())
                        .toList();
                lines.add("It begins: " + String.join(", ", moves) + ".");
            }
        }
        lines.addAll(Report.spoken(Gains.of(session.openRun().news(), true)));
        lines.add("Type new, restart, history or quit.");
    }

    List<String> monsters() {
        List<String> lines = Describer.monsters(game().view()).stream()
                .map(monster ->
                        Describer.monster(monster) + " " + monster.kind().rule())
                .toList();
        return lines.isEmpty() ? List.of("No monster is in view.") : lines;
    }

    List<String> words(List<String> words) {
        List<String> lines = new ArrayList<>(ThreadReport.letters(game()));
        session.prospects().sentences().forEach(sentence -> lines.add(Report.spoken(sentence)));
        for (String word : words.subList(0, Math.min(SUGGESTIONS, words.size()))) {
            String warning = session.preview(session.spell(word)).warning();
            lines.add(English.capital(word) + ": " + Forecast.spell(game(), Spellbook.cast(game(), word)) + "."
                    + (warning == null ? "" : " " + warning));
        }
        return lines;
    }
}
