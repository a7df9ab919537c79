package keyward.ui.plain;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keyward.random.Seed;
import keyward.rules.Monster;
import keyward.rules.Plane;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.Outcome;
import keyward.run.Refusal;
import keyward.run.Status;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Ghost;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.Narrator;
import keyward.ui.OpenRun;
import keyward.ui.Reasons;
import keyward.ui.Settings;
import keyward.ui.Summary;

/** What plain mode says about a run: on arrival, after each command, and when asked. It plays nothing. */
final class Announcer {
    private static final int SUGGESTIONS = 5;

    private final Host host;
    private final OpenRun openRun;
    private final PrintWriter out;
    private final Ghost ghost = new Ghost();

    Announcer(Host host, OpenRun openRun, PrintWriter out) {
        this.host = host;
        this.openRun = openRun;
        this.out = out;
    }

    private Game game() {
        return openRun.run().game();
    }

    void greet() {
        Seed seed = Summary.seed(game().dungeon());
        String terms = Summary.terms(openRun.run().mode(), game().dungeon());
        out.println("Keyward" + (seed == null ? "" : ", seed " + seed.text())
                + (terms.isEmpty() ? "" : " (" + terms + ")") + ". Type help for the commands.");
        if (game().status() == Status.PLAYING) {
            say(Narrator.opening(game()));
        }
        introduce();
        Report.whole(game()).forEach(out::println);
        ending();
        out.flush();
    }

    void afterwards(Game before) {
        reportTrouble();
        introduce();
        if (game().depth() != before.depth()) {
            Report.whole(game()).forEach(out::println);
        } else {
            if (game().health() != before.health()) {
                out.println("Health " + game().health() + " of " + game().hero().maxHealth() + ".");
            }
            Set<Integer> told = new HashSet<>(Describer.sights(before));
            told.add(Plane.NOWHERE);
            Report.things(game(), told).forEach(out::println);
            Report.pressing(game(), false).forEach(out::println);
        }
        reportGhost(before);
        ending();
    }

    void reportTrouble() {
        if (openRun.trouble() != null) {
            out.println("Not saved: " + openRun.trouble());
        }
    }

    private void reportGhost(Game before) {
        Game friend = ghost.at(openRun);
        if (friend != null && (game().depth() != before.depth() || game().turn() / 10 != before.turn() / 10)) {
            out.println(Ghost.standing(friend) + ".");
        }
    }

    private void introduce() {
        for (Monster monster : game().view().seen().monsters()) {
            if (host.settings().on(Settings.Setting.HINTS)
                    && host.firstTime(monster.kind().id())) {
                out.println(
                        "New: " + monster.kind().id() + ". " + monster.kind().rule());
            }
        }
    }

    private void ending() {
        if (game().status() == Status.PLAYING) {
            return;
        }
        out.println(Summary.fate(game()));
        say(Summary.statistics(openRun.run()));
        if (game().status() == Status.DEAD) {
            Escape escape = Escape.find(openRun.run().recent());
            out.println(Summary.escape(game(), escape));
            if (escape != null) {
                List<String> moves = escape.turns().stream()
                        .limit(6)
                        .map(turn -> turn.command().text())
                        .toList();
                out.println("It begins: " + String.join(", ", moves) + ".");
            }
        }
    }

    void monsters() {
        List<Monster> monsters = Describer.monsters(game().view());
        monsters.forEach(monster ->
                out.println(Describer.monster(monster) + " " + monster.kind().rule()));
        if (monsters.isEmpty()) {
            out.println("No monster is in view.");
        }
    }

    void words() {
        List<String> words = host.spellbook().suggestions(game());
        words.stream()
                .limit(SUGGESTIONS)
                .forEach(word -> out.println(English.capital(word) + ": " + Forecast.spell(game(), word) + "."));
        if (words.isEmpty()) {
            out.println("No common word from your rack would do anything here.");
        }
    }

    void preview(String typed) {
        Command parsed = Phrase.of(typed).command(game());
        Command command = parsed != null ? parsed : new Phrase("cast", typed).command(game());
        if (command == null || command == Command.Simple.UNDO) {
            out.println("Add a move, a boon or a word, as in: try east.");
            return;
        }
        Step step = game().preview(command);
        Outcome outcome = command instanceof Command.Cast cast
                ? host.spellbook().check(game(), cast.word())
                : step == null ? game().play(command) : null;
        if (outcome instanceof Refusal refusal) {
            out.println(Reasons.refused(refusal, game(), command));
            return;
        }
        String effect = command instanceof Command.Cast cast
                ? Forecast.spell(game(), cast.word())
                : step == null ? "" : Forecast.effect(step);
        out.println(English.capital(effect.isEmpty() ? "that is safe" : effect) + ".");
    }

    void say(List<Message> messages) {
        messages.forEach(message -> out.println(Report.spoken(message.text())));
    }
}
