package keyward.ui.plain;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import keyward.rules.Event;
import keyward.rules.Feature;
import keyward.rules.Kind;
import keyward.rules.Move;
import keyward.rules.Plane;
import keyward.rules.Rune;
import keyward.run.Command;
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
import keyward.ui.Host;
import keyward.ui.Narrator;
import keyward.ui.OpenRun;
import keyward.ui.Reasons;

/** Plain mode: reads a command a line, and answers in sentences. */
public final class Plain {

    private final Host host;
    private final OpenRun openRun;
    private final PrintWriter out;
    private final Announcer announcer;
    private Phrase last = Phrase.of("");

    private Plain(Host host, OpenRun openRun, PrintWriter out) {
        this.host = host;
        this.openRun = openRun;
        this.out = out;
        announcer = new Announcer(host, openRun, out);
    }

    /** Plays until the run ends, the player quits or the input does, and then closes the run. */
    public static void play(Host host, OpenRun openRun, BufferedReader in, PrintWriter out) {
        try {
            new Plain(host, openRun, out).converse(in);
        } catch (IOException e) {
            // A terminal that has gone is the end of input.
        } finally {
            openRun.close();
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
        if (!missed.isEmpty() && turn.after().status() != Status.DEAD) {
            lines.add("You avoid " + English.crowd(missed) + ".");
        }
        Narrator.tell(turn).forEach(message -> lines.add(Report.spoken(message.text())));
        return lines;
    }

    private Game game() {
        return openRun.run().game();
    }

    private void converse(BufferedReader in) throws IOException {
        announcer.greet();
        openRun.begin();
        announcer.reportTrouble();
        while ((game().status() == Status.PLAYING || openRun.run().mode().practice()) && !out.checkError()) {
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
            case "pack" -> announcer.say(Describer.pack(game()));
            case "monsters" -> announcer.monsters();
            case "words" -> announcer.words();
            case "hint" -> announcer.say(List.of(Advice.next(openRun.run())));
            case "try" -> announcer.preview(object);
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
            announcer.afterwards(before);
        } else {
            out.println(Reasons.refused((Refusal) outcome, before, command));
        }
    }

    private Outcome play(Command command) {
        Outcome outcome = openRun.run().play(command);
        if (outcome instanceof Turn turn) {
            openRun.record(turn);
        }
        return outcome;
    }

    private void go(String place) {
        if (place.isEmpty()) {
            if (game().preview(Command.Simple.DESCEND) != null) {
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

    /** The nearest known place of a name, or {@code NOWHERE}. */
    private int place(String name) {
        View view = game().view();
        Stream<Integer> tiles = switch (name) {
            case "key" -> Stream.of(view.key());
            case "door" -> Stream.of(view.door());
            case "arrival" -> Stream.of(view.start());
            case "rune" -> view.knowledge().runes().stream().map(Rune::tile);
            default ->
                game().floor().features().stream()
                        .filter(feature ->
                                Describer.name(feature).equals(name) && game().unusedFeatureAt(feature.tile()) != null)
                        .map(Feature::tile);
        };
        return tiles.min(Comparator.comparingInt(tile -> view.plane().span(view.player(), tile)))
                .orElse(Plane.NOWHERE);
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
        announcer.afterwards(before);
    }
}
