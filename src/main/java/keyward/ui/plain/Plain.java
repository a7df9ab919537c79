package keyward.ui.plain;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import keyward.random.Seed;
import keyward.rules.Feature;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Move;
import keyward.rules.Plane;
import keyward.rules.Rune;
import keyward.rules.Step;
import keyward.run.Boon;
import keyward.run.Command;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.Notice;
import keyward.run.Outcome;
import keyward.run.Refusal;
import keyward.run.Status;
import keyward.run.Travel;
import keyward.run.Turn;
import keyward.solver.View;
import keyward.ui.Advice;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Ghost;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.Narrator;
import keyward.ui.Reasons;
import keyward.ui.Settings;
import keyward.ui.Sitting;
import keyward.ui.Summary;
import org.jspecify.annotations.Nullable;

/** Plain mode: reads a command a line, and answers in sentences. */
public final class Plain {
    private static final String HELP = """
            north, east, south, west (or n, e, s, w): move or attack. wait (or a full stop): stand for a turn.
            explore: walk to unseen ground. go: walk to the key, then the door. run east: walk in a line.
            key, door, arrival, vault, inscription, rune: walk there. ascend, descend: take the stairs you are on.
            look: all you know. status: health and goal. monsters: the rules of those in view. pack: letters, words, boons.
            words: the most useful words now. try WORD: what it would do. cast WORD: do it. drop LETTER.
            shove, leap, throw or hook with a direction, whirl, brace: use a boon. try before any of them: preview it.
            undo, hint: in a practice run. quit: save and leave.""";

    private static final Map<String, String> ALIASES = Map.ofEntries(
            Map.entry("n", "north"),
            Map.entry("e", "east"),
            Map.entry("s", "south"),
            Map.entry("w", "west"),
            Map.entry(".", "wait"),
            Map.entry("l", "look"),
            Map.entry("o", "explore"),
            Map.entry("g", "go"),
            Map.entry("q", "quit"),
            Map.entry("exit", "quit"),
            Map.entry("?", "help"),
            Map.entry("i", "pack"),
            Map.entry("travel", "go"));

    private static final int SUGGESTIONS = 5;

    private final Host host;
    private final Sitting sitting;
    private final PrintWriter out;
    private final Ghost ghost = new Ghost();
    private final Set<Kind> introduced = EnumSet.noneOf(Kind.class);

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
        for (Message message : Narrator.tell(turn)) {
            String text = message.text();
            for (Notice notice : turn.notices()) {
                if (notice.type() == Notice.Type.VAULT_FOUND) {
                    text = text.replace(Describer.seal(notice.text()), Report.spoken(notice.text()));
                }
            }
            lines.add(text);
        }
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
            String[] words = line == null
                    ? new String[] {"quit"}
                    : line.replace('\ufeff', ' ')
                            .strip()
                            .toLowerCase(Locale.ROOT)
                            .split("\\s+", 2);
            String verb = ALIASES.getOrDefault(words[0], words[0]);
            if (verb.equals("quit")) {
                return;
            }
            obey(verb, words.length > 1 ? words[1] : "");
        }
    }

    private void obey(String verb, String object) {
        switch (verb) {
            case "" -> {}
            case "help" -> out.println(HELP);
            case "look" -> describe(game()).forEach(out::println);
            case "status" -> out.println(Report.status(game()));
            case "pack" -> say(Describer.pack(game()));
            case "monsters" -> monsters();
            case "words" -> words();
            case "hint" -> say(List.of(Advice.next(sitting.run())));
            case "try" -> preview(object);
            case "explore" -> travel(Travel.explore());
            case "go" -> go(object);
            case "key", "door", "arrival", "vault", "inscription", "rune" -> go(verb);
            case "run" -> run(object);
            default -> command(verb + " " + object);
        }
    }

    private @Nullable Command parse(String typed) {
        String[] words = typed.strip().split("\\s+", 2);
        String verb = ALIASES.getOrDefault(words[0], words[0]);
        String object =
                words.length == 1 ? "" : Boon.named(verb) == null ? words[1] : ALIASES.getOrDefault(words[1], words[1]);
        String choice = verb.equals("choose") ? object : typed.strip();
        for (int i = 0; i < game().offer().size(); i++) {
            if (choice.equals(String.valueOf(i + 1))
                    || choice.equals(game().offer().get(i).id())) {
                return new Command.Choose(game().offer().get(i));
            }
        }
        return Command.parse((verb + " " + object).strip());
    }

    private void command(String typed) {
        Command command = parse(typed);
        if (command == null) {
            Boon boon = Boon.named(typed.strip());
            out.println(
                    boon != null && boon.aimed()
                            ? "Add a direction, as in: " + boon.id() + " east."
                            : "That is not a command. Type help for the list.");
            return;
        }
        Game before = game();
        Refusal refusal =
                command instanceof Command.Cast cast ? host.spellbook().check(before, cast.word()) : null;
        Outcome outcome = refusal != null ? refusal : play(command);
        if (outcome instanceof Refusal refused) {
            out.println(Reasons.refused(refused, before, command));
        } else {
            afterwards(before);
        }
    }

    private Outcome play(Command command) {
        Outcome outcome = sitting.run().play(command);
        if (outcome instanceof Turn turn) {
            sitting.record(turn);
            narrate(turn).forEach(out::println);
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
            Report.pressing(game()).forEach(out::println);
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
            if (introduced.add(monster.kind()) && host.settings().on(Settings.Setting.HINTS)) {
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
                command("descend");
            } else {
                travel(Travel.onward(game()));
            }
            return;
        }
        if (parse(place) instanceof Command.Go) {
            command(place);
            return;
        }
        int tile = place(place.startsWith("to ") ? place.substring(3) : place);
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

    private void run(String direction) {
        if (parse(direction) instanceof Command.Go go && go.move() != Move.WAIT) {
            travel(Travel.run(go.move()));
        } else {
            out.println("Add a direction, as in: run east.");
        }
    }

    private void travel(Travel travel) {
        Game before = game();
        if (before.status() != Status.PLAYING || !before.offer().isEmpty()) {
            command("wait");
            return;
        }
        for (Move move = travel.next(game()); move != null; move = travel.next(game())) {
            play(new Command.Go(move));
        }
        int steps = game().turn() - before.turn();
        String why = Reasons.stopped(travel.stop(), game());
        out.println((steps == 0 ? "You stay here." : "You walked " + English.count(steps, "step") + ".")
                + (why == null ? "" : " " + why));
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
                .forEach(word -> out.println(English.capital(word) + ": " + Describer.spell(game(), word) + "."));
        if (words.isEmpty()) {
            out.println("No common word from your rack would do anything here.");
        }
    }

    private void preview(String typed) {
        Command parsed = parse(typed);
        Command command =
                parsed instanceof Command.Use || parsed instanceof Command.Cast ? parsed : parse("cast " + typed);
        if (command instanceof Command.Cast cast) {
            Refusal refusal = host.spellbook().check(game(), cast.word());
            out.println(
                    refusal != null
                            ? Reasons.refused(refusal, game(), cast)
                            : English.capital(Describer.spell(game(), cast.word())) + ".");
            return;
        }
        Step step = command == null ? null : game().preview(command);
        String effect = step == null ? "that cannot be done now" : Describer.effect(step);
        out.println(English.capital(effect.isEmpty() ? "that is safe" : effect) + ".");
    }

    private void say(List<Message> messages) {
        messages.forEach(message -> out.println(message.text()));
    }
}
