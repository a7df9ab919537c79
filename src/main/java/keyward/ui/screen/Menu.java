package keyward.ui.screen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import keyward.content.heroes.Heroes;
import keyward.content.ranks.Rank;
import keyward.content.ranks.Ranks;
import keyward.generation.Difficulty;
import keyward.random.Seed;
import keyward.run.Mark;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.OpenRun;
import keyward.ui.Settings;
import keyward.ui.terminal.Capabilities;
import org.jspecify.annotations.Nullable;

/** The in-game menu. Whatever starts another run returns it. A run with unsaved turns is left only on purpose. */
final class Menu {
    private final Window window;
    private final Host host;
    private final Scene scene;
    private final Capabilities detected;

    Menu(Window window, Host host, Scene scene, Capabilities detected) {
        this.window = window;
        this.host = host;
        this.scene = scene;
        this.detected = detected;
    }

    /** Something that may start a run. */
    interface Start {
        @Nullable
        OpenRun get() throws Host.Unavailable;
    }

    /** The run that the player chose instead of this one, or null to carry on. */
    @Nullable
    OpenRun ask(OpenRun current) {
        Map<Dialog.Item, Start> choices = new LinkedHashMap<>();
        boolean saved =
                isSaved(current) && !current.unplayed() && !current.run().mode().has(Mark.NO_SAVE);
        String fate = current.unplayed() ? "" : saved ? "This one stays saved." : "This one is NOT saved.";
        choices.put(new Dialog.Item("New run", "Any hero or difficulty.  " + fate), this::terms);
        choices.put(new Dialog.Item("Enter a seed", "Any number or words."), this::seeded);
        choices.put(new Dialog.Item("Daily", "The same dungeon for everyone today."), host::daily);
        choices.put(new Dialog.Item("Tutorial", "Six small floors, with hints and undo."), host::tutorial);
        choices.put(
                new Dialog.Item("Puzzles", "A campaign, and a new one each day."),
                () -> new PuzzleMenu(window, host, scene).ask(current));
        choices.put(new Dialog.Item("Load", "A saved run or a dungeon file."), this::load);
        choices.put(new Dialog.Item("Scores and history", "Wins, words, monsters and feats."), this::history);
        choices.put(new Dialog.Item("Settings", "Theme, colours, effects, hints."), this::settings);
        choices.put(new Dialog.Item("Manage saves", "Label, rename or delete."), () -> manage(current));
        choices.put(new Dialog.Item(saved ? "Save and quit" : "Quit", ""), () -> quit(current));
        List<Dialog.Item> items = List.copyOf(choices.keySet());
        Dialog dialog = Dialog.menu(scene, "Keyward", List.of(Message.quiet(current.restartCommand())), items);
        for (int choice = dialog.ask(window); choice != Dialog.CANCELLED; choice = dialog.ask(window)) {
            OpenRun next = attempt(current, Objects.requireNonNull(choices.get(items.get(choice))));
            if (next != null) {
                return next;
            }
        }
        return null;
    }

    /** Tries to start a run, and says so if it cannot. */
    @Nullable
    OpenRun attempt(OpenRun current, Start start) {
        try {
            OpenRun next = start.get();
            if (next == null || mayLeave(current)) {
                return next;
            }
            next.close();
            return null;
        } catch (Host.Unavailable | IllegalArgumentException e) {
            refuse(window, scene, e);
            return null;
        }
    }

    static void refuse(Window window, Scene scene, Exception why) {
        Dialog.page(scene, "That did not work", List.of(Message.bad(English.capital(String.valueOf(why.getMessage())))))
                .ask(window);
    }

    /** If the run is not on disk, this first tries again: the player may have made room. */
    private boolean isSaved(OpenRun current) {
        if (current.trouble() != null) {
            current.begin();
            scene.trouble = current.trouble();
        }
        return current.trouble() == null;
    }

    private boolean mayLeave(OpenRun current) {
        if (current.unplayed() || isSaved(current)) {
            return true;
        }
        List<Message> body = List.of(
                Message.bad(English.capital(String.valueOf(current.trouble())) + "."),
                Message.plain("Put that right and the game saves at your next move."));
        List<Dialog.Item> items = List.of(
                new Dialog.Item("Stay in this run", ""), new Dialog.Item("Leave it", "Its unsaved turns are lost."));
        return Dialog.menu(scene, "This run is not saved", body, items).ask(window) == 1;
    }

    /** Asks what terms a new run is to have. */
    @Nullable
    OpenRun terms() throws Host.Unavailable {
        List<Difficulty> presets = host.difficulties();
        List<Dialog.Item> items = new ArrayList<>();
        for (Difficulty preset : presets) {
            String clock =
                    preset.clockPeriod() == 0 ? "no reinforcements" : "more every " + preset.clockPeriod() + " turns";
            items.add(new Dialog.Item(
                    English.capital(preset.name()),
                    preset.health() + " health, " + preset.monsterPercent() + "% monsters, " + clock + "."));
        }
        items.add(new Dialog.Item("Practice", "Standard, with undo and a hint key."));
        items.add(new Dialog.Item("Ranks", "Standard, with harder rules that each win opens."));
        items.add(new Dialog.Item("Hero", "You are the " + host.hero() + ". Choose from " + Heroes.ALL.size() + "."));
        List<Message> note = List.of(Message.quiet("Only the standard game is ranked."));
        int choice = Dialog.menu(scene, "New run", note, items)
                .at(Math.max(0, presets.indexOf(Difficulty.STANDARD)))
                .ask(window);
        if (choice == Dialog.CANCELLED) {
            return null;
        }
        if (choice == items.size() - 1) {
            host.playAs(HeroDialog.ask(window, scene, host.hero()));
            return window.closing() ? null : terms();
        }
        if (choice == items.size() - 2) {
            return ranks();
        }
        return choice < presets.size() ? host.start(presets.get(choice), false) : host.start(Difficulty.STANDARD, true);
    }

    private @Nullable OpenRun ranks() throws Host.Unavailable {
        int open = host.openRank();
        List<Dialog.Item> items = new ArrayList<>();
        for (Rank rank : Ranks.ALL) {
            int number = items.size() + 1;
            items.add(new Dialog.Item("Rank " + number + (number > open ? "*" : ""), rank.rule()));
        }
        List<Message> note = List.of(Message.quiet(
                "Each adds its rule to those before it. A rank with * is not open yet: you can play it unranked."));
        int choice = Dialog.menu(scene, "Ranks", note, items)
                .at(Math.max(0, open - 1))
                .ask(window);
        return choice == Dialog.CANCELLED ? null : host.start(Difficulty.STANDARD.atRank(choice + 1), false);
    }

    private @Nullable OpenRun quit(OpenRun current) {
        if (mayLeave(current)) {
            window.close();
        }
        return null;
    }

    private @Nullable OpenRun seeded() throws Host.Unavailable {
        // One character too many gets through, so that a long seed is refused and never cut to another.
        String typed = TextPrompt.ask(window, scene, "Enter a seed", "starts", "", Seed.MAX_LENGTH + 1);
        return typed == null || typed.isBlank() ? null : host.start(Seed.parse(typed));
    }

    private @Nullable OpenRun load() throws Host.Unavailable {
        List<Host.Entry> entries = host.entries();
        List<Dialog.Item> items = entries.stream()
                .map(entry -> new Dialog.Item(entry.name(), entry.summary()))
                .toList();
        List<Message> body = entries.isEmpty()
                ? List.of(Message.plain("There are no other saved runs or dungeon files."))
                : List.of();
        int choice = Dialog.menu(scene, "Load", body, items).ask(window);
        return choice == Dialog.CANCELLED ? null : host.load(entries.get(choice));
    }

    private @Nullable OpenRun manage(OpenRun current) {
        new SavesMenu(window, host, scene).show(current);
        return null;
    }

    @Nullable
    OpenRun history() throws Host.Unavailable {
        new HistoryScreen(window, host, scene.theme()).show();
        return null;
    }

    private @Nullable OpenRun settings() throws Host.Unavailable {
        List<Settings.Setting> all = List.of(Settings.Setting.values());
        List<Message> note = List.of(Message.quiet("Colours, glyphs and mouse change at the next start."));
        int choice = 0;
        while (true) {
            Settings settings = host.settings();
            List<Dialog.Item> items = all.stream()
                    .map(setting -> new Dialog.Item(English.capital(setting.id()), values(settings, setting)))
                    .toList();
            choice = new Dialog(scene, "Settings", note, items, "Enter changes, Esc goes back")
                    .at(choice)
                    .ask(window);
            if (choice == Dialog.CANCELLED) {
                return null;
            }
            Settings.Setting setting = all.get(choice);
            List<String> values = setting.choices();
            Settings changed =
                    settings.with(setting, values.get((values.indexOf(settings.get(setting)) + 1) % values.size()));
            scene.restyle(new Theme(changed, detected));
            host.keep(changed);
        }
    }

    private static String values(Settings settings, Settings.Setting setting) {
        return setting.choices().stream()
                .map(value -> value.equals(settings.get(setting)) ? "[" + value + "]" : " " + value + " ")
                .collect(Collectors.joining());
    }
}
