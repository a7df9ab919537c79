package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import keyward.content.regions.Region;
import keyward.content.words.TrueWord;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Notice;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.solver.Proof;
import keyward.solver.Verdict;
import keyward.spell.Rack;
import org.jspecify.annotations.Nullable;

/** Tells what happened in a turn, briefly enough for three lines of log. */
public final class Narrator {
    private final Turn turn;
    private final List<Message> messages = new ArrayList<>();

    private Narrator(Turn turn) {
        this.turn = turn;
    }

    public static List<Message> tell(Turn turn) {
        Narrator narrator = new Narrator(turn);
        narrator.add(narrator.command());
        Floor floor = turn.before().floor();
        long stuns = turn.events().stream()
                .filter(event -> event instanceof Event.Stunned && !narrator.byThread(event))
                .count();
        turn.events().stream()
                .filter(event -> !narrator.byThread(event) && !(event instanceof Event.Stunned && stuns > 1))
                .forEach(event -> narrator.add(EventWording.of(event, floor)));
        if (turn.after().status() == Status.DEAD) {
            // What the turn went on to give or show is of no use to the dead.
            narrator.add(Message.bad(floor.puzzle() ? "One hit fails a puzzle." : "You die."));
            return narrator.messages;
        }
        if (turn.events().stream().anyMatch(event -> event instanceof Event.Slain slain && slain.summoned())) {
            narrator.add(Message.quiet("Summoned monsters leave no letter."));
        }
        if (stuns > 1) {
            narrator.add(Message.good(stuns + " monsters are stunned."));
        }
        narrator.together(Event.Woke.class, "wakes.", "wake.", Message.Tone.PLAIN);
        narrator.together(Event.Aimed.class, "takes aim!", "take aim!", Message.Tone.NOTABLE);
        for (Notice notice : turn.notices()) {
            if (notice instanceof Notice.WordScored && turn.events().stream().anyMatch(narrator::byThread)) {
                continue;
            }
            if (notice instanceof Notice.Cleared && floor.puzzle()) {
                // A puzzle's result is its turns, not its points.
                continue;
            }
            narrator.add(
                    notice instanceof Notice.Entered
                            ? narrator.entering()
                            : EventWording.of(notice, turn.before().depth()));
        }
        if (turn.after().visits().size() > turn.before().visits().size()) {
            narrator.messages.addAll(PuzzleText.notes(turn.after()));
        }
        narrator.letters();
        narrator.discoveries();
        return narrator.messages;
    }

    /** What the player should know on opening a game. */
    public static List<Message> opening(Game game) {
        List<Message> messages = new ArrayList<>();
        messages.add(Message.notable(
                game.turn() == 0
                        ? "Find the key, then reach the door." + newRegion(game)
                        : "Welcome back." + (game.status() == Status.PLAYING ? " " + Describer.goal(game) + "." : "")));
        Message warning = warning(game);
        if (warning != null) {
            messages.add(warning);
        }
        messages.addAll(PuzzleText.notes(game));
        return messages;
    }

    private static @Nullable Message warning(Game game) {
        if (!game.level().doubtful()) {
            return null;
        }
        Proof proof = game.level().proof();
        if (proof.obstacle() != null) {
            String reason = proof.obstacle().reason();
            return Message.bad(
                    couldBreakOut(game) || proof.obstacle() == Proof.Obstacle.NO_WAY_THROUGH
                            ? "Plain moves cannot win this floor: " + reason + ". It will take a word or a boon."
                            : "This floor is unwinnable: " + reason + ".");
        }
        if (proof.verdict() == Verdict.WINNABLE) {
            return Message.bad("With plain moves, this floor can be won only by taking damage.");
        }
        return Message.bad("This floor is unproved: there may be no safe way through.");
    }

    /** Whether the player has, or could still get, anything that might take them where walking cannot. */
    private static boolean couldBreakOut(Game game) {
        return !game.hero().boons().isEmpty()
                || !game.hero().words().isEmpty()
                || IntStream.rangeClosed(1, game.visits().size())
                        .anyMatch(depth ->
                                !game.dungeon().level(depth).floor().features().isEmpty());
    }

    private void add(@Nullable Message message) {
        if (message != null) {
            messages.add(message);
        }
    }

    /** A cheer for a word that scored well, or else nothing. */
    public static String praise(int points) {
        return points >= 250 ? "Legendary!" : points >= 140 ? "Magnificent!" : points >= 70 ? "Splendid!" : "";
    }

    /** Whether an event is the work of a thread, all of which is told in one sentence. */
    private boolean byThread(Event event) {
        if (!(turn.command() instanceof Command.Cast cast) || cast.thread().isEmpty()) {
            return false;
        }
        return event instanceof Event.Stunned stun
                ? cast.thread().stream()
                        .anyMatch(link -> link.tile(turn.before().floor().grid()) == stun.tile())
                : (event instanceof Event.Wound wound && wound.cause() instanceof Cause.ByWord)
                        || (event instanceof Event.Unharmed spared && spared.cause() instanceof Cause.ByWord);
    }

    private @Nullable Message command() {
        List<String> outcomes =
                Forecast.outcomes(turn.events().stream().filter(this::byThread).toList());
        if (turn.command() instanceof Command.Cast cast && !outcomes.isEmpty()) {
            int points = turn.wordPoints();
            String sentence = English.upper(cast.word()) + " " + String.join(", and ", outcomes)
                    + (points > 0 ? ": +" + points : "") + ". " + praise(points);
            return Message.notable(sentence.strip());
        }
        if (turn.command() instanceof Command.Cast cast) {
            TrueWord known = turn.before().hero().trueWord(cast.word());
            return Message.notable(English.upper(cast.word()) + "!"
                    + (known == null || known.onlyHeals() ? "" : " " + English.capital(known.effect()) + "."));
        }
        if (turn.command() instanceof Command.Use use) {
            return Message.plain(
                    "You " + use.boon().id() + " (" + turn.after().hero().usesLeft(use.boon()) + " left).");
        }
        if (turn.command() == Command.Simple.RESTART) {
            return Message.plain("Back to the start.");
        }
        return turn.command() == Command.Simple.UNDO ? Message.plain("Undone.") : null;
    }

    /** One sentence for all the monsters that did the same thing. */
    private void together(Class<? extends Event.OfMonster> type, String does, String theyDo, Message.Tone tone) {
        List<Kind> kinds = turn.events().stream()
                .filter(event -> type.isInstance(event) && !slainThere(type.cast(event)))
                .map(event -> type.cast(event).kind())
                .toList();
        if (!kinds.isEmpty()) {
            add(new Message(English.capital(English.crowd(kinds)) + " " + (kinds.size() == 1 ? does : theyDo), tone));
        }
    }

    /** A sleeper wakes as it is struck, which is not worth telling if the blow slew it. */
    private boolean slainThere(Event.OfMonster event) {
        return turn.events().stream()
                .anyMatch(other -> other instanceof Event.Slain slain
                        && slain.tile() == event.tile()
                        && slain.kind().equals(event.kind()));
    }

    /** Letters that came and went in the same turn are only said not to fit. */
    private void letters() {
        String gained = "";
        String lost = "";
        for (Notice notice : turn.notices()) {
            gained += notice instanceof Notice.LetterGained each ? String.valueOf(each.letter()) : "";
            lost += notice instanceof Notice.LetterLost each ? String.valueOf(each.letter()) : "";
        }
        String kept = Rack.without(gained, lost);
        String dropped = Rack.without(lost, gained);
        if (!kept.isEmpty()) {
            add(Message.good("You gain " + Describer.spelt(kept)
                    + (dropped.isEmpty() ? "." : ", dropping " + Describer.spelt(dropped) + ".")));
        } else if (!lost.isEmpty()) {
            add(Message.quiet((gained.isEmpty() ? "You drop " : "No room for ") + Describer.spelt(lost) + "."));
        }
    }

    private Message entering() {
        Game game = turn.after();
        if (game.visits().size() == turn.before().visits().size()) {
            return Message.notable("Floor " + game.depth() + ", just as you left it.");
        }
        add(warning(game));
        Kind boss = game.floor().boss();
        String guard = boss == null ? "" : " The " + boss.id() + " bars the door. " + boss.rule();
        return Message.notable(
                "Floor " + game.depth() + " of " + game.dungeon().floors() + "." + newRegion(game) + guard);
    }

    /** The name and the way of a floor's region, if the floor above is not in it. */
    private static String newRegion(Game game) {
        Region region = game.level().region();
        boolean same = game.depth() > 1
                && Objects.equals(region, game.dungeon().level(game.depth() - 1).region());
        return region == null || same ? "" : " The " + English.capital(region.id()) + ". " + region.description();
    }

    private void discoveries() {
        Game game = turn.after();
        if (game.depth() != turn.before().depth()) {
            return;
        }
        for (Landmark landmark : Landmark.discovered(turn.before(), game)) {
            boolean covered = game.view().seen().monsterAt(landmark.tile()) != null;
            switch (landmark.type()) {
                case KEY -> add(Message.notable(covered ? "You see the key, under a monster." : "You see the key."));
                case DOOR -> add(Message.notable("You see the door."));
                case INSCRIPTION, VAULT ->
                    add(Message.notable("You see " + English.a(landmark.type().id()) + "."));
                default -> {}
            }
        }
    }
}
