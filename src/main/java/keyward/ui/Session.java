package keyward.ui;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import keyward.grid.Move;
import keyward.rules.Step;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Mark;
import keyward.run.Outcome;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Travel;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/**
 * One run being played, under any interface. An interface turns input into a command or a walk and hands it here. The
 * session checks it, asks first if it is risky, plays it and records it, and only then lets the interface show it.
 */
public final class Session {
    public static final String ASSIST_WARNING =
            "Seeing the best words marks this run as assisted, so it is not ranked.";
    public static final String ASSIST_QUESTION = ASSIST_WARNING + " Go ahead?";

    private final Host host;
    private final OpenRun openRun;
    private final Consumer<Turn> show;
    private final Ghost ghost = new Ghost();
    private final Hindsight hindsight;
    private final boolean coaches;
    private @Nullable Question waiting;
    private @Nullable Prospects prospects;

    /** A question for the player, and what a yes does. */
    private record Question(String text, Supplier<Reply> yes) {}

    /**
     * @param coaches whether to search for words that the player has not asked about, which takes most of a bot's time
     * @param show is given each turn once it has been recorded
     */
    public Session(Host host, OpenRun openRun, boolean coaches, Consumer<Turn> show) {
        this.coaches = coaches;
        this.host = host;
        this.openRun = openRun;
        this.show = show;
        hindsight = new Hindsight(host::spellbook, openRun);
    }

    public OpenRun openRun() {
        return openRun;
    }

    public Game game() {
        return openRun.run().game();
    }

    /** The friend's game at this turn, if one is being raced. */
    public @Nullable Game ghost() {
        return ghost.at(openRun);
    }

    /** A typed word, in any letter case, along its best thread. {@link #preview} checks it. */
    public Command spell(String typed) {
        return Spellbook.cast(game(), typed.toLowerCase(Locale.ROOT));
    }

    /** A word that is being typed, in any letter case. */
    public WordDraft draft(String typed) {
        return WordDraft.of(game(), host.spellbook(), typed.toLowerCase(Locale.ROOT));
    }

    /** What there is to find now. The dictionary is searched once for each position. */
    @SuppressWarnings("ReferenceEquality")
    public Prospects prospects() {
        if (prospects == null || prospects.game() != game()) {
            prospects = Prospects.of(game(), host.spellbook());
        }
        return prospects;
    }

    public boolean coaches() {
        return coaches;
    }

    public Hindsight hindsight() {
        return hindsight;
    }

    /** Whether the player has set Tab to offer the best words. */
    public boolean assists() {
        return host.settings().on(Settings.Setting.ASSIST);
    }

    /** Whether the best words are wanted, but the player has yet to agree to the mark that they put on this run. */
    public boolean assistNeedsConsent() {
        return assists() && !openRun.run().mode().has(Mark.ASSIST);
    }

    public void acceptAssist() {
        openRun.mark(Mark.ASSIST);
    }

    /** Asks whether the run may be marked as assisted. */
    public Reply askAssist() {
        return ask(ASSIST_QUESTION, () -> {
            acceptAssist();
            return Reply.done(null);
        });
    }

    /** The words that Tab offers: the plainest, after the best if the run is assisted. */
    public List<String> suggestions() {
        List<CastOption> best = assists() && !assistNeedsConsent() ? prospects().best() : List.of();
        return Stream.concat(best.stream(), host.spellbook().plainest(game()).stream())
                .map(CastOption::word)
                .distinct()
                .toList();
    }

    /** What a command would do, going only by what the player has seen. It changes nothing. */
    public Preview preview(Command command) {
        Game game = game();
        Refusal refusal = dictionaryCheck(command);
        Step step = refusal == null ? game.preview(command) : null;
        if (refusal == null && step == null && game.play(command) instanceof Refusal refused) {
            refusal = refused;
        }
        return new Preview(game, command, refusal, step);
    }

    private @Nullable Refusal dictionaryCheck(Command command) {
        return command instanceof Command.Cast cast ? host.spellbook().check(game(), cast) : null;
    }

    /** Plays a command, unless it is refused or needs a yes first. It withdraws any question that was waiting. */
    public Reply order(Command command) {
        waiting = null;
        // A plain move can always be walked back, so it never needs a question.
        if (command instanceof Command.Go || command == Command.Simple.UNDO || command == Command.Simple.RESTART) {
            return play(command);
        }
        Preview preview = preview(command);
        if (preview.refusal() != null) {
            return refuse(preview.refusal(), command);
        }
        // In a puzzle anything can be undone.
        String warning = game().floor().puzzle() ? null : preview.fatal() ? "That would kill you." : preview.warning();
        return warning == null ? play(command) : ask(warning + " Go ahead?", () -> play(command));
    }

    private Reply play(Command command) {
        Outcome outcome = openRun.run().play(command);
        if (outcome instanceof Turn turn) {
            openRun.record(turn);
            if (coaches) {
                hindsight.note(turn);
            }
            show.accept(turn);
            return Reply.done(null);
        }
        return refuse((Refusal) outcome, command);
    }

    private Reply refuse(Refusal refusal, Command command) {
        return Reply.refused(Reasons.refused(refusal, game(), command));
    }

    /** Goes down from an open door, or else walks toward the key and then the door. */
    public Reply onward() {
        return game().preview(Command.Simple.DESCEND) != null
                ? order(Command.Simple.DESCEND)
                : walk(Travel.onward(game()));
    }

    /** Walks until something stops it. A walk that takes no step is refused, with the reason. */
    public Reply walk(Travel travel) {
        waiting = null;
        Game start = game();
        if (start.status() != Status.PLAYING || !start.offer().isEmpty()) {
            return refuse(start.offer().isEmpty() ? Refusal.OVER : Refusal.MUST_CHOOSE, new Command.Go(Move.WAIT));
        }
        for (Move move = travel.next(start); move != null; move = travel.next(game())) {
            play(new Command.Go(move));
        }
        String why = Reasons.stopped(travel.stop(), game());
        if (travel.stop() == Travel.Stop.FULL_RACK) {
            return ask(why + " Walk on?", () -> walk(travel.overLetters()));
        }
        return game().turn() > start.turn() ? Reply.done(why) : Reply.refused(why == null ? "You are there." : why);
    }

    private Reply ask(String text, Supplier<Reply> yes) {
        waiting = new Question(text, yes);
        return Reply.asked(text);
    }

    public Message hint() {
        return Advice.next(openRun, host.spellbook());
    }

    /** The question that waits for {@link #answer}, if any. */
    public @Nullable String question() {
        return waiting == null ? null : waiting.text();
    }

    public Reply answer(boolean yes) {
        Question question = waiting;
        waiting = null;
        if (question == null) {
            return Reply.refused("No question is waiting.");
        }
        return yes ? question.yes().get() : Reply.done("You think better of it.");
    }
}
