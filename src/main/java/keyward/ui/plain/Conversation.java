package keyward.ui.plain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.MissedWord;
import keyward.run.Status;
import keyward.run.Travel;
import keyward.run.Turn;
import keyward.solver.View;
import keyward.ui.Dangers;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Hindsight;
import keyward.ui.Host;
import keyward.ui.Landmark;
import keyward.ui.OpenRun;
import keyward.ui.Preview;
import keyward.ui.Reply;
import keyward.ui.Session;
import keyward.ui.Settings;

/** Plain mode's language: gives the {@link Session} what a line means, and answers in sentences. JSON mode shares it. */
public final class Conversation {
    /** The answers to a question, which are numbered from 1 as boons on offer are. */
    public static final List<String> ANSWERS = List.of("yes", "no");

    private final Session session;
    private final Announcer announcer;
    private final Recall recall;

    /** The turns that the present line has played. */
    private final List<Turn> played = new ArrayList<>();

    private Phrase last = Phrase.of("");

    /** {@code firstTime} says whether a monster's rule has yet to be told, as {@link Host#firstTime} does. */
    public Conversation(Host host, OpenRun openRun, Predicate<String> firstTime) {
        recall = new Recall(host);
        session = new Session(host, openRun, !openRun.run().mode().has(Mark.NO_SAVE), played::add);
        announcer = new Announcer(session, host.settings().on(Settings.Setting.HINTS) ? firstTime : name -> false);
    }

    public Session session() {
        return session;
    }

    /** What each move would cost now. */
    public Dangers dangers() {
        return announcer.dangers();
    }

    /** Whether a line would answer a question. */
    public static boolean answers(String line) {
        return Phrase.yesOrNo(line) != null;
    }

    /** Whether a line asks to leave. */
    public static boolean quits(String line) {
        return Phrase.of(line).verb().equals("quit");
    }

    public List<String> greeting() {
        return announcer.greeting();
    }

    /** Any news of the run's files or ranking, and the warning that it is not on disk. */
    public List<String> trouble() {
        return announcer.trouble();
    }

    private Game game() {
        return session.game();
    }

    public Answer hear(String line) {
        Phrase phrase = Phrase.of(line);
        played.clear();
        Boolean yes = session.question() == null ? null : Phrase.yesOrNo(line);
        if (yes != null) {
            boolean wordsWait = Session.ASSIST_QUESTION.equals(session.question());
            Reply reply = session.answer(yes);
            return wordsWait ? listWords() : tell(reply, false);
        }
        last = phrase.verb().equals("again") ? last : phrase;
        return obey(last);
    }

    private Answer obey(Phrase phrase) {
        String object = phrase.object();
        return switch (phrase.verb()) {
            case "" -> new Answer(List.of(), "The line is empty.", null, null);
            case "help" -> Answer.of(Guide.on(object).lines().toList());
            case "look" -> object.isEmpty() || object.equals("around") ? Answer.of(announcer.look()) : lookAt(object);
            case "exits" -> Answer.of(List.of(Exits.ways(game().view()), Exits.unseen(game().view())));
            case "log" -> Recall.log(session.openRun().run(), object);
            case "history" -> recall.history(object);
            case "scores" -> recall.history("scores " + object);
            case "replay" -> recall.replay(object);
            case "status" -> Answer.of(announcer.status());
            case "pack" -> Answer.of(Report.spoken(Describer.pack(game())));
            case "monsters" -> Answer.of(announcer.monsters());
            case "words" -> words();
            case "hint" -> Answer.of(Report.spoken(List.of(session.hint())));
            case "try" -> preview(object);
            case "explore" -> tell(session.walk(Travel.explore()), true);
            case "go" -> go(object);
            case "key", "door", "arrival", "vault", "inscription", "rune" -> go(phrase.verb());
            case "run" -> run(phrase);
            case "yes", "no" -> Answer.error("There is no question to answer.");
            default -> {
                Command command = phrase.command(session);
                yield command == null ? Answer.error(phrase.correction(game())) : tell(session.order(command), false);
            }
        };
    }

    private Answer lookAt(String place) {
        Offset offset = Offset.parse(place.replaceFirst("^at\\s+", ""));
        if (offset == null) {
            return Answer.error("Add where to look, as in: look 2 north 3 east.");
        }
        int tile = offset.tile(game().view());
        return Answer.of(
                tile == TileMap.NOWHERE
                        ? List.of("That is outside the floor, in solid wall.")
                        : Describer.tile(game(), tile).stream()
                                .map(Report::spoken)
                                .toList());
    }

    private Answer words() {
        return session.assistNeedsConsent() ? tell(session.askAssist(), false) : listWords();
    }

    private Answer listWords() {
        List<String> words = session.suggestions();
        return new Answer(announcer.words(words), null, words, null);
    }

    private Answer preview(String typed) {
        Command parsed = Phrase.of(typed).command(session);
        Command command = parsed != null ? parsed : new Phrase("cast", typed).command(session);
        if (command == null || command == Command.Simple.UNDO || command == Command.Simple.RESTART) {
            return Answer.error("Add a move, a boon or a word, as in: try east.");
        }
        Preview preview = session.preview(command);
        if (preview.refusal() != null) {
            return Answer.error(preview.text());
        }
        List<String> lines =
                command instanceof Command.Go go && dangers().traps().contains(go.move())
                        ? List.of(preview.text(), "But it is a trap: every move after it would hurt.")
                        : List.of(preview.text());
        if (command instanceof Command.Cast cast) {
            lines = Stream.concat(lines.stream(), ThreadReport.threads(game(), cast).stream())
                    .toList();
        }
        return new Answer(lines, null, null, preview);
    }

    private Answer go(String place) {
        if (place.isEmpty()) {
            return tell(session.onward(), true);
        }
        if (Phrase.of(place).command(session) instanceof Command.Go go) {
            return tell(session.order(go), false);
        }
        Offset offset = Offset.parse(place);
        int tile = offset != null ? offset.tile(game().view()) : place(place.substring(place.lastIndexOf(' ') + 1));
        return tile == TileMap.NOWHERE || !game().view().knows(tile)
                ? Answer.error("You have seen no such place. Try explore.")
                : tell(session.walk(Travel.to(tile)), true);
    }

    /** The nearest known place of a name, or {@code NOWHERE}. The first floor has an arrival tile, but no way up. */
    private int place(String name) {
        View view = game().view();
        return Landmark.known(game()).stream()
                .filter(landmark -> landmark.type().id().equals(name))
                .map(Landmark::tile)
                .min(Comparator.comparingInt(tile -> view.plane().span(view.player(), tile)))
                .orElse(name.equals("arrival") ? view.start() : TileMap.NOWHERE);
    }

    private Answer run(Phrase phrase) {
        return Phrase.of(phrase.object()).command(session) instanceof Command.Go go && go.move() != Move.WAIT
                ? tell(session.walk(Travel.run(go.move())), true)
                : Answer.error(phrase.correction(game()));
    }

    private Answer tell(Reply reply, boolean walk) {
        List<String> lines = new ArrayList<>();
        boolean walked =
                played.size() > 1 || (walk && !played.isEmpty() && played.get(0).command() instanceof Command.Go);
        if (walked) {
            lines.add("You walk " + English.count(played.size(), "step") + ".");
        }
        for (Turn turn : played) {
            lines.addAll(Plain.narrate(turn));
            MissedWord missed = Hindsight.endsFloor(turn) && turn.after().status() == Status.PLAYING
                    ? session.hindsight().onLastFloor()
                    : null;
            if (missed != null) {
                lines.add(Hindsight.sentence(missed));
            }
        }
        if (lines.isEmpty() && !played.isEmpty()) {
            lines.add(quiet(played.get(0).command()));
        }
        if (reply.text() != null && reply.type() != Reply.Type.ASKED) {
            lines.add(reply.text());
        }
        if (!played.isEmpty()) {
            lines.addAll(announcer.changesSince(played.get(0).before()));
        } else if (walk && reply.type() == Reply.Type.REFUSED) {
            lines.addAll(announcer.obstacles());
        }
        if (reply.type() == Reply.Type.ASKED) {
            lines.add(reply.text() + " Type 1 or yes, 2 or no.");
        }
        return new Answer(lines, reply.type() == Reply.Type.REFUSED ? reply.text() : null, null, null);
    }

    /** What to say of a turn in which nothing else happened, since silence would sound like a hang. */
    private static String quiet(Command command) {
        if (command instanceof Command.Go go) {
            return go.move() == Move.WAIT ? "You wait." : "You step " + go.text() + ".";
        }
        return "Done.";
    }
}
