package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import keyward.generation.TrueWord;
import keyward.rules.Action;
import keyward.rules.Event;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Notice;
import keyward.run.Rack;
import keyward.run.Spells;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.solver.Proof;
import keyward.solver.Verdict;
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
        for (int i = 0; i < turn.events().size(); i++) {
            narrator.add(narrator.event(i));
        }
        narrator.together(Event.Type.WOKE, "wakes.", "wake.", Message.Tone.PLAIN);
        narrator.together(Event.Type.AIMED, "takes aim!", "take aim!", Message.Tone.NOTABLE);
        for (Notice notice : turn.notices()) {
            narrator.add(narrator.notice(notice));
        }
        narrator.letters();
        narrator.discoveries();
        if (turn.after().status() == Status.DEAD) {
            narrator.add(Message.bad("You die."));
        }
        return narrator.messages;
    }

    /** What the player should know on opening a game. */
    public static List<Message> opening(Game game) {
        List<Message> messages = new ArrayList<>();
        messages.add(Message.notable(
                game.turn() == 0
                        ? "Find the key, then reach the door."
                        : "Welcome back. " + Describer.goal(game) + "."));
        Message warning = warning(game);
        if (warning != null) {
            messages.add(warning);
        }
        return messages;
    }

    private static @Nullable Message warning(Game game) {
        Proof proof = game.level().proof();
        String means = game.hero().boons().isEmpty() && game.hero().words().isEmpty() ? "" : " with plain moves";
        if (proof.obstacle() != null) {
            return Message.bad(
                    "This floor is unwinnable" + means + ": " + proof.obstacle().reason() + ".");
        }
        if (proof.verdict() == Verdict.WINNABLE) {
            return Message.bad("This floor can be won" + means + " only by taking damage.");
        }
        return proof.proved() ? null : Message.bad("This floor is unproved: there may be no safe way through.");
    }

    private void add(@Nullable Message message) {
        if (message != null) {
            messages.add(message);
        }
    }

    private @Nullable Message command() {
        if (turn.command() instanceof Command.Cast cast) {
            TrueWord known = Spells.known(turn.before(), cast.word());
            return Message.notable(English.upper(cast.word()) + "!"
                    + (known == null || known.action() instanceof Action.Heal
                            ? ""
                            : " " + English.capital(known.effect()) + "."));
        }
        if (turn.command() instanceof Command.Use use) {
            return Message.plain(
                    "You " + use.boon().id() + " (" + turn.after().hero().usesLeft(use.boon()) + " left).");
        }
        return turn.command() == Command.Simple.UNDO ? Message.plain("Undone.") : null;
    }

    private @Nullable Message event(int index) {
        Event event = turn.events().get(index);
        String actor = the(event.actor());
        String target = the(event.target());
        return switch (event.type()) {
            case HIT -> hit(event, Forecast.slays(turn.events(), index));
            case SPIKED ->
                event.target() == null
                        ? Message.bad("The spikes cost you " + event.amount() + ".")
                        : Message.good(
                                "Spikes " + (Forecast.slays(turn.events(), index) ? "slay " : "wound ") + target + ".");
            case BLOCKED ->
                event.target() == null
                        ? Message.good("You turn aside " + (event.actor() == null ? "the spikes" : actor) + ".")
                        : null;
            case FELL -> Message.good(English.capital(target) + " falls into the chasm.");
            case SHRIEKED -> Message.bad(English.capital(actor) + " shrieks to wake the others!");
            case AIMED -> slain(event.from()) ? Message.notable(English.capital(actor) + " swells to burst!") : null;
            case SLAIN -> event.amount() == 0 ? Message.quiet("It came late, so it leaves no letter.") : null;
            case STUNNED -> Message.good(English.capital(target) + " is stunned.");
            case HATCHED -> Message.plain(English.capital(a(event.target())) + " hatches.");
            case HEALED -> Message.good("You heal " + event.amount() + ".");
            case KEY_TAKEN -> Message.notable("You take the key, and the whole floor wakes!");
            case LOCKED -> Message.plain("The door is locked. Find the key.");
            case BARRED -> Message.bad("The door stays barred while the warden lives.");
            case UNBARRED -> Message.notable("The warden is dead, and the bar falls from the door!");
            case OMEN ->
                Message.notable("Footsteps: something comes in " + English.count(event.amount(), "turn") + ".");
            case ARRIVED ->
                Message.plain(
                        event.target() == null
                                ? "Something has arrived."
                                : English.capital(a(event.target())) + " arrives.");
            case RUNE_APPEARED ->
                Message.quiet(
                        "A rune appears, for the letter " + English.upper(Character.toString(event.amount())) + ".");
            case WOKE, RELEASED, RUNE_TAKEN, ESCAPED -> null;
        };
    }

    private static Message hit(Event event, boolean slays) {
        String actor = English.capital(the(event.actor()));
        if (event.target() == null) {
            return Message.bad(actor + " hits you for " + event.amount() + ".");
        }
        if (event.actor() == null) {
            return slays
                    ? Message.good("You slay " + the(event.target()) + ".")
                    : Message.plain("You hit " + the(event.target()) + ".");
        }
        return Message.good(actor + (slays ? " slays " : " hits ") + the(event.target()) + ".");
    }

    private boolean slain(int tile) {
        Monster monster = turn.after().state().monsterAt(tile);
        return monster != null && monster.health() == 0;
    }

    private boolean shrieked(int tile) {
        for (Event event : turn.events()) {
            if (event.type() == Event.Type.SHRIEKED && event.from() == tile) {
                return true;
            }
        }
        return false;
    }

    private static String the(@Nullable Kind kind) {
        return kind == null ? "something" : "the " + kind.id();
    }

    private static String a(@Nullable Kind kind) {
        return kind == null ? "something" : English.a(kind.id());
    }

    /** One sentence for all the monsters that did the same thing. */
    private void together(Event.Type type, String does, String theyDo, Message.Tone tone) {
        List<Kind> kinds = new ArrayList<>();
        for (Event event : turn.events()) {
            boolean told = slain(event.from()) || shrieked(event.from());
            if (event.type() == type && event.actor() != null && !told) {
                kinds.add(event.actor());
            }
        }
        if (!kinds.isEmpty()) {
            add(new Message(English.capital(English.crowd(kinds)) + " " + (kinds.size() == 1 ? does : theyDo), tone));
        }
    }

    /** Letters that came and went in the same turn are only said not to fit. */
    private void letters() {
        String gained = "";
        String lost = "";
        for (Notice notice : turn.notices()) {
            gained += notice.type() == Notice.Type.LETTER_GAINED ? notice.text() : "";
            lost += notice.type() == Notice.Type.LETTER_LOST ? notice.text() : "";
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

    private @Nullable Message notice(Notice notice) {
        return switch (notice.type()) {
            case LEARNT -> Message.notable("You learn " + Describer.trueWord(notice.text()) + ".");
            case VAULT_FOUND ->
                Message.notable(
                        "A vault. Cast a word that fits " + Describer.seal(notice.text()) + " here for a boon.");
            case VAULT_OPENED -> Message.notable("The vault opens!");
            case CLEARED ->
                Message.good("Floor " + turn.before().depth() + " cleared: +" + notice.amount() + " points.");
            case PAR_BEATEN -> Message.good("You beat par by " + English.count(notice.amount(), "turn") + "!");
            case BOON_TAKEN -> Message.good("You take " + English.capital(notice.text()) + ".");
            case HEALED -> Message.good("You heal " + notice.amount() + ".");
            case ENTERED -> entering();
            case LETTER_GAINED, LETTER_LOST -> null;
        };
    }

    private Message entering() {
        Game game = turn.after();
        if (game.visits().size() == turn.before().visits().size()) {
            return Message.notable("Floor " + game.depth() + ", just as you left it.");
        }
        add(warning(game));
        String warden = game.state().wardens() > 0 ? " The warden bars the door, and no hit costs it more than 1." : "";
        return Message.notable("Floor " + game.depth() + " of " + game.dungeon().floors() + "." + warden);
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
