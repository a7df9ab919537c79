package keyward.ui.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import keyward.content.ranks.Rank;
import keyward.grid.Terrain;
import keyward.rules.Feature;
import keyward.solver.View;
import keyward.ui.Control;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Message;
import keyward.ui.terminal.Canvas;

/** The one screen of help: the keys as they are really bound, and a legend drawn with the map's own sprites. */
final class Help {
    private static final int WIDTH = 80;
    private static final int HEIGHT = 24;
    private static final int LABELS = 15;
    private static final int LEGEND = 43;
    private static final int LEGEND_ROWS = HEIGHT - 4;

    private record Symbol(Sprite sprite, String meaning) {}

    private final Scene scene;

    Help(Scene scene) {
        this.scene = scene;
    }

    /** In a window under 80x24 the same text is a page that scrolls. */
    void show(Window window) {
        if (window.holds(WIDTH, HEIGHT)) {
            String key;
            do {
                key = Window.key(window.await(this::paint));
            } while (window.surelyHeld());
            if (scene.keymap.control(key) == Control.CAST) {
                Dialog.page(scene, "How words work", words()).ask(window);
            }
            return;
        }
        List<Message> lines = new ArrayList<>();
        keys().forEach((label, keys) -> lines.add(Message.plain(label + ": " + keys)));
        legend().forEach(symbol -> lines.add(
                Message.plain("" + symbol.sprite().left() + symbol.sprite().right() + " " + symbol.meaning())));
        lines.addAll(words());
        Dialog.page(scene, "Help", lines).ask(window);
    }

    /** Whatever the rank changes, and then the usual rules of words. */
    private List<Message> words() {
        List<Message> lines = new ArrayList<>(usualWords());
        List<Rank> ranks = scene.game().dungeon().ranks();
        if (!ranks.isEmpty()) {
            lines.add(
                    0,
                    Message.bad("At rank " + ranks.size() + ": "
                            + ranks.stream().map(Rank::rule).collect(Collectors.joining(" "))));
        }
        return lines;
    }

    private List<Message> usualWords() {
        return List.of(
                Message.plain(Describer.THREAD),
                Message.plain(""),
                Message.notable("@ . r . t    with a rack of A, E and G"),
                Message.good("G[R]EA[T] strikes both: R is 2nd, and T at least 2 later."),
                Message.bad("RAGE fails: r is 2 tiles away, so R must be 2nd or later."),
                Message.plain(""),
                Message.plain("A diagonal counts as one tile, and spare letters are fine."),
                Message.plain(Describer.LENGTH),
                Message.plain(Describer.ECONOMY),
                Message.plain(Describer.trickle(scene.game())),
                Message.plain("Each word works once a run. A wrong word costs nothing."),
                Message.plain(""),
                Message.plain(
                        "While you type, Tab offers a plain word, Space shuffles the rack, and the arrows choose another thread."));
    }

    private void paint(Canvas canvas) {
        Theme theme = scene.theme();
        canvas.clear(theme.text);
        Box box = new Box(canvas, theme, WIDTH, HEIGHT, "Find the key, then reach the door", "Any key closes");
        int row = 0;
        for (Map.Entry<String, String> entry : keys().entrySet()) {
            box.text(0, row, entry.getKey(), theme.text);
            box.text(LABELS, row++, Canvas.clip(entry.getValue(), LEGEND - LABELS - 1), theme.gold);
        }
        row = 0;
        for (Symbol symbol : legend().stream().limit(LEGEND_ROWS).toList()) {
            symbol.sprite().draw(canvas, box.left + LEGEND, box.top + row);
            box.text(LEGEND + 3, row++, symbol.meaning(), theme.text);
        }
        box.text(0, HEIGHT - 4, Describer.THREAD_IN_BRIEF, theme.hint);
        box.text(
                0,
                HEIGHT - 3,
                "Move into a monster to hit it. Press " + scene.keymap.first(Control.CAST)
                        + " here to see how words work.",
                theme.hint);
    }

    private Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        for (Control control : List.of(Control.NORTH, Control.SOUTH, Control.WEST, Control.EAST, Control.WAIT)) {
            keys.put(English.capital(control.id()), all(control));
        }
        keys.put(
                "Run N, S",
                all(Control.RUN_NORTH).replace("shift-", "S-") + ", "
                        + all(Control.RUN_SOUTH).replace("shift-", "S-"));
        keys.put(
                "Run W, E",
                all(Control.RUN_WEST).replace("shift-", "S-") + ", "
                        + all(Control.RUN_EAST).replace("shift-", "S-"));
        keys.put("Explore", all(Control.EXPLORE));
        keys.put("To key, door", all(Control.GO) + "  (or click a tile)");
        keys.put("To door, down", all(Control.DOOR));
        keys.put("To arrival, up", all(Control.ARRIVAL));
        keys.put("Cast a word", all(Control.CAST) + "  (Tab: a plain word)");
        keys.put("Drop a letter", all(Control.DROP));
        keys.put("Use a boon", all(Control.BOON) + "  then its number,");
        keys.put("", "or its key in the sidebar");
        keys.put("Look", all(Control.LOOK) + "  (or right-click)");
        keys.put("Read", named(Control.PACK, Control.LOG, Control.HELP));
        keys.put("Practice", named(Control.UNDO, Control.HINT, Control.RESTART));
        keys.put("Leave", named(Control.MENU, Control.QUIT, Control.PUZZLES));
        return keys;
    }

    private String all(Control control) {
        return String.join(" ", scene.keymap.keys(control));
    }

    private String named(Control... controls) {
        return Arrays.stream(controls)
                .map(control -> scene.keymap.first(control) + " " + control.id())
                .collect(Collectors.joining("  "));
    }

    private List<Symbol> legend() {
        Sprites sprites = scene.sprites();
        Theme theme = scene.theme();
        List<Symbol> legend = new ArrayList<>(List.of(
                new Symbol(sprites.player(false), "you"),
                new Symbol(sprites.key(), "the key: it wakes the floor"),
                new Symbol(sprites.door(), "the door"),
                new Symbol(sprites.arrival(), "the way back up"),
                new Symbol(new Sprite('r', 'z', theme.letter('r')), "a monster, asleep"),
                new Symbol(new Sprite('o', '3', theme.letter('o')), "awake, with 3 health"),
                new Symbol(new Sprite('a', '*', theme.letter('a')), "aiming"),
                new Symbol(new Sprite('b', '-', theme.letter('b')), "resting or stunned"),
                new Symbol(Sprite.of(" !", theme.alert(theme.danger)), "this move would hurt"),
                new Symbol(Sprite.of(" ?", theme.trap()), "a trap: no safe move after it"),
                new Symbol(sprites.mark(), "will be hit next turn"),
                new Symbol(sprites.omen(), "a monster is coming here"),
                new Symbol(sprites.rune('e'), "a rune: one letter"),
                new Symbol(sprites.feature(Feature.Type.INSCRIPTION), "teaches a true word"),
                new Symbol(sprites.feature(Feature.Type.VAULT), "a vault: a word opens it"),
                new Symbol(sprites.terrain(Terrain.FLOOR, false), "floor that is out of view")));
        for (Terrain terrain : terrainsShownFirst()) {
            String meaning = TerrainLook.of(terrain, sprites.region).legend();
            if (!meaning.isEmpty()) {
                legend.add(new Symbol(sprites.terrain(terrain, true), meaning));
            }
        }
        return legend;
    }

    /** The page has no room for every terrain, so those on the map come first. */
    private Set<Terrain> terrainsShownFirst() {
        View view = scene.view();
        Set<Terrain> terrains = new LinkedHashSet<>();
        for (int y = scene.frame.top; y < scene.frame.logTop(); y++) {
            for (int x = scene.frame.left; x < scene.frame.sidebarLeft(); x += 2) {
                int tile = scene.frame.tileAt(view.plane(), x, y);
                Terrain terrain = tile < 0 ? null : view.terrain(tile);
                if (terrain != null) {
                    terrains.add(terrain);
                }
            }
        }
        terrains.addAll(List.of(Terrain.values()));
        return terrains;
    }
}
