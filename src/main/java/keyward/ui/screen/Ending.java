package keyward.ui.screen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import keyward.run.Escape;
import keyward.run.MissedWord;
import keyward.run.Recording;
import keyward.run.Run;
import keyward.run.Status;
import keyward.run.TurnList;
import keyward.ui.Control;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.OpenRun;
import keyward.ui.Summary;
import org.jspecify.annotations.Nullable;

/** The screen at the end of a run: how it went, and what to do next. */
final class Ending {
    private final Window window;
    private final Host host;
    private final Scene scene;
    private final OpenRun openRun;
    private final Menu menu;
    private final @Nullable MissedWord missed;
    private boolean undo;

    Ending(Window window, Host host, Scene scene, OpenRun openRun, Menu menu, @Nullable MissedWord missed) {
        this.missed = missed;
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
        Map<String, Menu.Start> choices = new LinkedHashMap<>();
        if (escape != null) {
            choices.put("Watch the way out", () -> watch(escape));
        }
        if (run.mode().practice()) {
            choices.put("Undo", this::takeBack);
        }
        choices.put("New run", () -> host.start(null));
        choices.put(won ? "New run, harder" : "New run on other terms", menu::terms);
        choices.put("Try this dungeon again", () -> host.restart(openRun));
        if (missed != null) {
            choices.put(
                    "See the word you missed: " + English.upper(missed.option().word()), () -> lookBack(missed));
        }
        choices.put("Look at the map", this::look);
        choices.put("Menu", () -> menu.ask(openRun));
        List<String> labels = List.copyOf(choices.keySet());
        List<Dialog.Item> items =
                labels.stream().map(label -> new Dialog.Item(label, "")).toList();
        String footer = "Enter chooses, " + scene.keymap.first(Control.QUIT) + " quits";
        Dialog dialog =
                new Dialog(scene, won ? "You win!" : "You died", body(run, won, escape), items, footer).unbidden();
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

    private List<Message> body(Run run, boolean won, @Nullable Escape escape) {
        List<Message> body = new ArrayList<>();
        body.add(won ? Message.good(Summary.fate(run.game())) : Message.bad(Summary.fate(run.game())));
        body.addAll(Summary.statistics(run));
        body.add(Message.plain(""));
        body.addAll(won ? Summary.floors(run.game()) : Summary.lastTurns(run));
        if (!won) {
            body.add(Message.plain(Summary.escape(run.game(), escape)));
        }
        body.add(Message.plain(""));
        body.add(new Message("Play it again: " + openRun.restartCommand(), Message.Tone.HINT));
        return body;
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
