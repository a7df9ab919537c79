package keyward.ui.plain;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keyward.random.Seed;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Move;
import keyward.rules.Plane;
import keyward.rules.Rune;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.Outcome;
import keyward.run.Refusal;
import keyward.run.Status;
import keyward.run.Travel;
import keyward.run.Turn;
import keyward.solver.View;
import keyward.ui.Advice;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Ghost;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.Narrator;
import keyward.ui.Reasons;
import keyward.ui.Settings;
import keyward.ui.Sitting;
import keyward.ui.Summary;

/** Plain mode: reads a command a line, and answers in sentences. */
public final class Plain {
    private static final int SUGGESTIONS = 5;

    private final Host host;
    private final Sitting sitting;
    private final PrintWriter out;
    private final Ghost ghost = new Ghost();
    private Phrase last = Phrase.of("");

    private Plain(Host host, Sitting sitting, PrintWriter out) {
        this.host = host;
        this.sitting = sitting;
        this.out = out;
    }

    /** Plays until the run ends, the player quits or the input does, and then closes the sitting. */
    public static void play(Host host, Sitting sitting, BufferedReader in, PrintWriter out) {
        try {
            new Plain(host, sitting, out).converse(in);
        } catch (IOException e) {
            // A terminal that has gone is the end of input.
        } finally {
            sitting.close();
            out.flush();
        }
    }

    /** Everything that the player knows at one moment. */
    public static List<String> describe(Game game) {
        return Report.whole(game);
    }

    /** What happened in one turn. */
    public static List<String> narrate(Turn turn) {
        List<String> lines = new ArrayList<>();
        List<Kind> missed = new ArrayList<>();
        for (Event event : turn.events()) {
            if (event.type() == Event.Type.RELEASED
                    && event.actor() != null
                    && turn.events().stream()
                            .noneMatch(hit -> hit.type() != Event.Type.RELEASED
                                    && hit.type() != Event.Type.AIMED
                                    && hit.actor() == event.actor())) {
                missed.add(event.actor());
            }
        }
        if (!missed.isEmpty()) {
            lines.add("You avoid " + English.crowd(missed) + ".");
        }
        Narrator.tell(turn).forEach(message -> lines.add(Report.spoken(message.text())));
        return lines;
    }

    private Game game() {
        return sitting.run().game();
    }

    private void converse(BufferedReader in) throws IOException {
        Seed seed = game().dungeon().seed();
        String terms = Summary.terms(sitting.run().mode(), game().dungeon());
        out.println("Keyward" + (seed == null ? "" : ", seed " + seed.text())
                + (terms.isEmpty() ? "" : " (" + terms + ")") + ". Type help for the commands.");
        if (game().status() == Status.PLAYING) {
            say(Narrator.opening(game()));
        }
        introduce();
        describe(game()).forEach(out::println);
        ending();
        out.flush();
        sitting.begin();
        reportTrouble();
        while ((game().status() == Status.PLAYING || sitting.run().mode().practice()) && !out.checkError()) {
            String line = in.readLine();
            Phrase phrase = Phrase.of(line == null ? "quit" : line);
            if (phrase.verb().equals("quit")) {
                return;
            }
            last = phrase.verb().equals("again") ? last : phrase;
            obey(last);
        }
    }

    private void obey(Phrase phrase) {
        String object = phrase.object();
        switch (phrase.verb()) {
            case "" -> {}
            case "help" -> out.println(Guide.on(object));
            case "look" -> describe(game()).forEach(out::println);
            case "status" -> out.println(Report.status(game()));
            case "pack" -> say(Describer.pack(game()));
            case "monsters" -> monsters();
            case "words" -> words();
            case "hint" -> say(List.of(Advice.next(sitting.run())));
            case "try" -> preview(object);
            case "explore" -> travel(Travel.explore());
            case "go" -> go(object);
            case "key", "door", "arrival", "vault", "inscription", "rune" -> go(phrase.verb());
            case "run" -> run(phrase);
            default -> command(phrase);
        }
    }

    private void command(Phrase phrase) {
        Command command = phrase.command(game());
        if (command == null) {
            out.println(phrase.correction(game()));
        } else {
            command(command);
        }
    }

    private void command(Command command) {
        Game before = game();
        Refusal refusal =
                command instanceof Command.Cast cast ? host.spellbook().check(before, cast.word()) : null;
        Outcome outcome = refusal != null ? refusal : play(command);
        if (outcome instanceof Turn turn) {
            narrate(turn).forEach(out::println);
            afterwards(before);
        } else {
            out.println(Reasons.refused((Refusal) outcome, before, command));
        }
    }

    private Outcome play(Command command) {
        Outcome outcome = sitting.run().play(command);
        if (outcome instanceof Turn turn) {
            sitting.record(turn);
        }
        return outcome;
    }

    private void afterwards(Game before) {
        reportTrouble();
        introduce();
        if (game().depth() != before.depth()) {
            describe(game()).forEach(out::println);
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

    private void reportTrouble() {
        if (sitting.trouble() != null) {
            out.println("Not saved: " + sitting.trouble());
        }
    }

    private void reportGhost(Game before) {
        Game friend = ghost.at(sitting);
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
        say(Summary.statistics(sitting.run()));
        if (game().status() == Status.DEAD) {
            Escape escape = Escape.find(sitting.run().recent());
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

    private void go(String place) {
        if (place.isEmpty()) {
            if (game().state().hasKey()
                    && game().state().player() == game().floor().door()) {
                command(Command.Simple.DESCEND);
            } else {
                travel(Travel.onward(game()));
            }
            return;
        }
        if (Phrase.of(place).command(game()) instanceof Command.Go go) {
            command(go);
            return;
        }
        int tile = place(place.substring(place.lastIndexOf(' ') + 1));
        if (tile == Plane.NOWHERE) {
            out.println("You have seen no such place. Try explore.");
        } else {
            travel(Travel.to(tile));
        }
    }

    private int place(String name) {
        View view = game().view();
        for (Feature feature : game().floor().features()) {
            if (Describer.name(feature).equals(name) && game().unusedFeatureAt(feature.tile()) != null) {
                return feature.tile();
            }
        }
        return switch (name) {
            case "key" -> view.key();
            case "door" -> view.door();
            case "arrival" -> view.start();
            case "rune" ->
                view.knowledge().runes().stream()
                        .map(Rune::tile)
                        .min(Comparator.comparingInt(tile -> view.plane().span(view.player(), tile)))
                        .orElse(Plane.NOWHERE);
            default -> Plane.NOWHERE;
        };
    }

    private void run(Phrase phrase) {
        if (Phrase.of(phrase.object()).command(game()) instanceof Command.Go go && go.move() != Move.WAIT) {
            travel(Travel.run(go.move()));
        } else {
            out.println(phrase.correction(game()));
        }
    }

    private void travel(Travel travel) {
        Game before = game();
        if (before.status() != Status.PLAYING || !before.offer().isEmpty()) {
            command(new Command.Go(Move.WAIT));
            return;
        }
        List<String> news = new ArrayList<>();
        for (Move move = travel.next(game()); move != null; move = travel.next(game())) {
            news.addAll(narrate((Turn) play(new Command.Go(move))));
        }
        int steps = game().turn() - before.turn();
        out.println(steps == 0 ? "You stay here." : "You walk " + English.count(steps, "step") + ".");
        news.forEach(out::println);
        String why = Reasons.stopped(travel.stop(), game());
        if (why != null) {
            out.println(why);
        }
        afterwards(before);
    }

    private void monsters() {
        List<Monster> monsters = Describer.monsters(game().view());
        monsters.forEach(monster ->
                out.println(Describer.monster(monster) + " " + monster.kind().rule()));
        if (monsters.isEmpty()) {
            out.println("No monster is in view.");
        }
    }

    private void words() {
        List<String> words = host.spellbook().suggestions(game());
        words.stream()
                .limit(SUGGESTIONS)
                .forEach(word -> out.println(English.capital(word) + ": " + Forecast.spell(game(), word) + "."));
        if (words.isEmpty()) {
            out.println("No common word from your rack would do anything here.");
        }
    }

    private void preview(String typed) {
        Command parsed = Phrase.of(typed).command(game());
        Command command = parsed != null ? parsed : new Phrase("cast", typed).command(game());
        if (command == null) {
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

    private void say(List<Message> messages) {
        messages.forEach(message -> out.println(Report.spoken(message.text())));
    }
}
