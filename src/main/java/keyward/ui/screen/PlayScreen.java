package keyward.ui.screen;

import java.util.Objects;
import java.util.function.Supplier;
import keyward.content.boons.Boon;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.MissedWord;
import keyward.run.Status;
import keyward.run.Travel;
import keyward.run.Turn;
import keyward.solver.View;
import keyward.ui.Control;
import keyward.ui.Dangers;
import keyward.ui.Describer;
import keyward.ui.Hindsight;
import keyward.ui.Host;
import keyward.ui.Keymap;
import keyward.ui.Message;
import keyward.ui.Narrator;
import keyward.ui.OpenRun;
import keyward.ui.Prospects;
import keyward.ui.PuzzleRun;
import keyward.ui.Reply;
import keyward.ui.Session;
import keyward.ui.Settings;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/** The main loop. A key or a click becomes a command for the session, and each turn that it plays is drawn. */
final class PlayScreen implements Window.Picture {
    private static final int STRIDE_MILLIS = 14;

    /** A player who presses keys faster than this is not looking for a word. */
    private static final int PAUSE_MILLIS = 100;

    private final Window window;
    private final Host host;
    private final OpenRun openRun;
    private final Scene scene;
    private final Hints hints;
    private final Capabilities capabilities;
    private final Session session;
    private final Prompts prompts;
    private final PuzzleWatch watch;

    /** How many turns the present input has played. */
    private int played;

    /** The latest input if it was a click on the map, and the move that it made, if any. */
    private Input.@Nullable Click lastClick;

    private @Nullable Move lastClickMove;

    /** The turn whose effects are on screen. */
    private @Nullable Turn flashing;

    /** Whether a floor has ended whose missed word has yet to be shown. */
    private boolean lookBackDue;

    private @Nullable OpenRun successor;

    PlayScreen(Window window, Host host, OpenRun openRun, Capabilities capabilities) {
        this.window = window;
        this.host = host;
        this.openRun = openRun;
        this.capabilities = capabilities;
        scene = new Scene(
                new Theme(host.settings(), capabilities),
                host.keymap(),
                openRun.run().mode(),
                game());
        hints = new Hints(host, scene);
        session = new Session(host, openRun, true, this::show);
        prompts = new Prompts(window, scene, session);
        watch = new PuzzleWatch(window, scene, openRun);
    }

    private Game game() {
        return openRun.run().game();
    }

    /** Plays until the player leaves. Returns the run that they chose next, if any. */
    @Nullable
    OpenRun play() {
        greet();
        window.show(this);
        openRun.begin();
        showSaving();
        while (!window.closing() && successor == null) {
            if (game().status() != Status.PLAYING && !showsItsOwnEnd()) {
                end();
            } else if (!game().offer().isEmpty()) {
                chooseBoon();
            } else if (lookBackDue) {
                lookBack();
            } else {
                obey(await());
            }
        }
        return successor;
    }

    /** A puzzle's result is drawn under its board, and the keys go on working. */
    private boolean showsItsOwnEnd() {
        return game().floor().puzzle() && (openRun.puzzle() != null || game().status() == Status.DEAD);
    }

    private void showSaving() {
        watch.refresh();
        scene.trouble = openRun.trouble();
        scene.mode = openRun.run().mode();
        openRun.takeNotices().forEach(notice -> scene.log.add(Message.notable(notice)));
    }

    private void greet() {
        for (Turn turn : openRun.run().recent()) {
            scene.log.add(Narrator.tell(turn));
        }
        scene.log.age();
        scene.tell(Narrator.opening(game()));
        scene.ghost = session.ghost();
        if (game().status() != Status.PLAYING) {
            return;
        }
        Keymap keys = scene.keymap;
        String move = keys.first(Control.NORTH).equals("up")
                ? "the arrows"
                : keys.first(Control.NORTH)
                        + keys.first(Control.WEST)
                        + keys.first(Control.SOUTH)
                        + keys.first(Control.EAST);
        scene.log.add(new Message(
                "You are @. Move with " + move + "; walk into a monster to hit it. " + keys.first(Control.HELP)
                        + " for help.",
                Message.Tone.HINT));
    }

    @Override
    public void paint(Canvas canvas) {
        MapPainter map = scene.paint(canvas, true);
        if (flashing != null) {
            Flashes.paint(map, scene.theme(), scene.view(), flashing);
        }
    }

    /** Any key cuts an effect short. */
    private Input await() {
        window.show(this);
        if (flashing != null) {
            flashing = null;
            if (window.peek(Flashes.MILLIS) == null) {
                window.show(this);
            }
        }
        pointOutWord();
        successor = watch.untilInput(this);
        return successor != null ? new Input.Wake() : window.next(this);
    }

    /** Says so if a word would strike several. It searches only in a crowd, once the player has paused. */
    private void pointOutWord() {
        if (Prospects.crowded(game()) && window.peek(PAUSE_MILLIS) == null) {
            String headline = session.prospects().headline();
            if (!headline.equals(scene.prospect)) {
                scene.prospect = headline;
                window.show(this);
            }
        }
    }

    /** Shows the word missed on the floor just left. For a player who has pressed on, the log tells of it. */
    private void lookBack() {
        lookBackDue = false;
        if (!session.hindsight().ready()) {
            window.show(this);
        }
        MissedWord missed = session.hindsight().onLastFloor();
        if (missed != null && window.peek(0) == null) {
            MissedWordScreen.show(window, scene, missed);
        } else if (missed != null) {
            scene.log.add(Message.quiet(Hindsight.sentence(missed)));
        }
    }

    private void obey(Input input) {
        if (window.closing()) {
            return;
        }
        if (input instanceof Input.Key key) {
            lastClick = null;
            press(key.name());
        } else if (input instanceof Input.Click click) {
            click(click);
        } else if (input instanceof Input.Scroll wheel && wheel.lines() < 0) {
            obey(Control.LOG);
        }
    }

    private void press(String key) {
        Control control = scene.keymap.control(key);
        Boon boon = scene.keymap.boon(key);
        // A held key that has chosen from a dialog or used a boon must not go on to do more.
        if (control == null && window.held()) {
            return;
        }
        scene.log.age();
        PuzzleRun puzzle = openRun.puzzle();
        if (control != null) {
            obey(control);
        } else if (key.equals("enter") && puzzle != null && game().status() == Status.WON) {
            successor = menu().attempt(openRun, () -> new PuzzleMenu(window, host, scene).next(puzzle));
        } else if (key.equals("r")
                && game().floor().puzzle()
                && (boon == null || !game().hero().has(boon))) {
            obey(Control.RESTART);
        } else if (boon != null) {
            play(prompts.use(boon, key));
        } else {
            scene.log.add(Message.plain(Hints.unbound(key, scene.keymap)));
        }
    }

    private void obey(Control control) {
        Move move = control.move();
        if (move != null) {
            if (control.runs()) {
                travel(Travel.run(move));
            } else {
                step(move);
            }
            return;
        }
        switch (control) {
            case EXPLORE -> travel(Travel.explore());
            case GO -> travel(session::onward);
            case DOOR -> stairs(scene.view().door(), Command.Simple.DESCEND);
            case ARRIVAL -> stairs(scene.view().start(), Command.Simple.ASCEND);
            case CAST -> play(new CastPrompt(scene, session).ask(window));
            case DROP -> play(prompts.drop());
            case BOON -> play(prompts.slot());
            case LOOK -> look(TileMap.NOWHERE);
            case PACK -> Dialog.page(scene, "Your pack", Describer.pack(game())).ask(window);
            case LOG ->
                Dialog.page(scene, "Log", scene.log.history())
                        .at(Integer.MAX_VALUE / 2)
                        .ask(window);
            case UNDO -> play(Command.Simple.UNDO);
            case RESTART -> play(Command.Simple.RESTART);
            case HINT -> scene.log.add(session.hint());
            case PUZZLES -> successor = menu().attempt(openRun, () -> new PuzzleMenu(window, host, scene).ask(openRun));
            case HELP -> new Help(scene).show(window);
            case MENU -> successor = menu().ask(openRun);
            case QUIT -> window.close();
            default -> throw new IllegalArgumentException(control + " is a move");
        }
    }

    /** A move that hurts, or after which every move would, needs a press or a click of its own. */
    private void step(Move move) {
        Dangers dangers = scene.dangers();
        boolean hurts = dangers.of(move) > 0;
        if ((hurts || dangers.traps().contains(move)) && window.held()) {
            scene.log.add(Message.notable(
                    (hurts ? "That would hurt." : "That is a trap.") + " Let go, and press again if you mean it."));
        } else {
            play(new Command.Go(move));
        }
    }

    private void play(@Nullable Command command) {
        if (command != null) {
            request(() -> session.order(command));
        }
    }

    /** Puts a request to the session, and any question that it has to the player. */
    private void request(Supplier<Reply> request) {
        played = 0;
        Reply reply = request.get();
        while (reply.type() == Reply.Type.ASKED) {
            reply = session.answer(prompts.confirm(Objects.requireNonNull(reply.text())));
        }
        if (reply.text() != null) {
            scene.log.add(Message.plain(reply.text()));
        }
        if (played > 0) {
            hints.offer();
        }
    }

    /** Moves the scene on by a turn. In a walk the step before it gets a frame first, unless a key is waiting. */
    private void show(Turn turn) {
        if (played++ > 0 && effects() && window.peek(0) == null) {
            window.show(this);
            window.peek(STRIDE_MILLIS);
        }
        showSaving();
        if (effects()) {
            CastShow.play(window, scene, turn);
        }
        lookBackDue |= Hindsight.endsFloor(turn) && turn.after().status() == Status.PLAYING;
        scene.ghost = session.ghost();
        scene.advance(turn);
        flashing = effects() && Flashes.any(turn) ? turn : null;
    }

    private boolean effects() {
        return host.settings().on(Settings.Setting.EFFECTS);
    }

    private void travel(Travel travel) {
        travel(() -> session.walk(travel));
    }

    /** A held key starts no walk while a monster is awake, or it would hurry on one step at a time. */
    private void travel(Supplier<Reply> walk) {
        if (window.repeating() && scene.view().threatened()) {
            scene.log.add(Message.notable("A monster is awake. Let go of the key, and press it again to go on."));
        } else {
            request(walk);
        }
    }

    private void stairs(int tile, Command take) {
        if (tile == TileMap.NOWHERE) {
            scene.log.add(Message.plain("You have not seen the door yet."));
        } else if (tile != scene.view().player()) {
            travel(Travel.to(tile));
        } else if (!window.held()) {
            play(take);
        }
    }

    private void look(int tile) {
        int goal = new Look(scene, tile).ask(window);
        if (goal != TileMap.NOWHERE) {
            travel(Travel.to(goal));
        }
    }

    /** A click beside the player is a move, and on them a wait. Elsewhere it walks, or looks at a monster. */
    private void click(Input.Click click) {
        View view = scene.view();
        int tile = scene.frame.tileAt(view.plane(), click.x(), click.y());

        if (tile < 0
                || !view.plane().contains(view.plane().x(tile), view.plane().y(tile))) {
            return;
        }
        boolean near = view.plane().span(view.player(), tile) <= 1;
        Move move = near ? view.plane().heading(view.player(), tile) : null;
        // The second half of a double click may only repeat the first's move, as when hitting a monster twice.
        boolean second = window.repeating() && (lastClick == null || click.equals(lastClick));
        if (second && (lastClick == null || move == null || move != lastClickMove)) {
            return;
        }
        lastClick = click;
        lastClickMove = move;
        scene.log.age();
        if (click.button() != Input.Button.LEFT || (!near && view.monsterAt(tile) != null)) {
            look(tile);
        } else if (move != null) {
            step(move);
        } else {
            travel(Travel.to(tile));
        }
    }

    private void chooseBoon() {
        lastClick = null;
        Command choice = new OfferDialog(scene, game()).ask(window);
        if (choice != null) {
            scene.log.age();
            play(choice);
        } else if (!window.closing()) {
            successor = menu().ask(openRun);
        }
    }

    private void end() {
        window.show(this);
        window.peek(effects() && flashing != null ? 4 * Flashes.MILLIS : 0);
        flashing = null;
        Ending ending = new Ending(window, host, scene, openRun, menu(), session.hindsight());
        successor = ending.ask();
        if (ending.undo()) {
            play(Command.Simple.UNDO);
        }
    }

    private Menu menu() {
        return new Menu(window, host, scene, capabilities);
    }
}
