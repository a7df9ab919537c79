package keyward.ui.screen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import keyward.content.heroes.Heroes;
import keyward.history.Chronicle;
import keyward.history.News;
import keyward.run.Escape;
import keyward.run.Game;
import keyward.run.MissedWord;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.run.TurnList;
import keyward.ui.Control;
import keyward.ui.Hindsight;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.OpenRun;
import keyward.ui.Summary;
import keyward.ui.history.Gains;
import org.jspecify.annotations.Nullable;

/** The screen at the end of a run: how it went, and what to do next. */
final class Ending {
    /** As many as have a digit. */
    private static final int MOST_CHOICES = 9;

    private final Window window;
    private final Host host;
    private final Scene scene;
    private final OpenRun openRun;
    private final Menu menu;
    private final Hindsight hindsight;
    private boolean undo;

    Ending(Window window, Host host, Scene scene, OpenRun openRun, Menu menu, Hindsight hindsight) {
        this.hindsight = hindsight;
        this.window = window;
        this.host = host;
        this.scene = scene;
        this.openRun = openRun;
        this.menu = menu;
    }

    /** Whether the player asked to take back the last turn. */
    boolean undo() {
        return undo;
    }

    /** The next run, or null if the player quits or undoes. */
    @Nullable
    OpenRun ask() {
        Run run = openRun.run();
        boolean won = run.game().status() == Status.WON;
        Escape escape = won ? null : Escape.find(run.recent());
        News news = openRun.news();
        Turn best = new Chronicle(openRun.recording()).bestCast();
        EndingPicture picture = new EndingPicture(
                scene,
                run,
                best == null ? null : WordPicture.of(best),
                notes(run, news, escape),
                openRun.restartCommand());
        // The search can take a moment in a run that was opened again, so the rest is shown first.
        window.show(picture::paint);
        MissedWord missed = hindsight.inRun();
        picture.showMissed(missed);

        Map<String, Menu.Start> choices = new LinkedHashMap<>();
        if (escape != null) {
            choices.put("Watch the way out", () -> watch(escape));
        }
        if (run.mode().practice() && !won) {
            choices.put("Undo", this::takeBack);
        }
        int rank = run.game().dungeon().difficulty().rank();
        choices.put("New run", () -> another(rank));
        if (news.rank() > 0) {
            choices.put("New run at rank " + news.rank(), () -> another(news.rank()));
        }
        choices.put("Other hero or rank", menu::terms);
        choices.put("Try this dungeon again", () -> host.restart(openRun));
        if (missed != null) {
            choices.put("See the word you missed", () -> lookBack(missed));
        }
        choices.put("Look at the map", this::look);
        if (choices.size() < MOST_CHOICES - 1) {
            choices.put("History", menu::history);
        }
        choices.put("Menu", () -> menu.ask(openRun));
        List<String> labels = List.copyOf(choices.keySet());
        List<Dialog.Item> items =
                labels.stream().map(label -> new Dialog.Item(label, "")).toList();
        String footer = "Enter chooses, " + scene.keymap.first(Control.QUIT) + " quits";
        Dialog dialog = new Dialog(scene, "", List.of(), items, footer)
                .over(picture::paint)
                .unbidden();
        while (!window.closing() && !undo) {
            int choice = dialog.ask(window);
            OpenRun next = menu.attempt(
                    openRun,
                    choice == Dialog.CANCELLED ? this::look : Objects.requireNonNull(choices.get(labels.get(choice))));
            if (next != null) {
                return next;
            }
        }
        return null;
    }

    private static List<Message> notes(Run run, News news, @Nullable Escape escape) {
        List<Message> notes = new ArrayList<>(List.of(Summary.build(run.game())));
        notes.addAll(Gains.of(news, false));
        if (run.game().status() == Status.DEAD) {
            notes.add(Message.plain(Summary.escape(run.game(), escape)));
            notes.addAll(Summary.lastTurns(run));
        }
        return notes;
    }

    /** A fresh seed with the same hero and difficulty. A dungeon file's terms are its own, and are not kept. */
    private OpenRun another(int rank) throws Host.Unavailable {
        Game game = openRun.run().game();
        if (game.dungeon().shape() == null) {
            return host.start(null);
        }
        if (!game.hero().role().equals(Heroes.NONE)) {
            host.playAs(game.hero().role());
        }
        return host.start(game.dungeon().difficulty().atRank(rank), false);
    }

    private @Nullable OpenRun takeBack() {
        undo = true;
        return null;
    }

    private @Nullable OpenRun lookBack(MissedWord word) {
        MissedWordScreen.show(window, scene, word);
        return null;
    }

    private @Nullable OpenRun look() {
        new Look(scene, scene.view().player()).ask(window);
        return null;
    }

    private @Nullable OpenRun watch(Escape escape) {
        Recording route = new TurnList(openRun.run().mode(), escape.from(), escape.turns());
        new ReplayScreen(window, scene.theme(), scene.keymap, route, null).watch();
        return null;
    }
}
