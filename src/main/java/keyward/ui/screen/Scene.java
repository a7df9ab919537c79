package keyward.ui.screen;

import java.util.List;
import keyward.grid.TileMap;
import keyward.random.Seed;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Turn;
import keyward.solver.View;
import keyward.ui.Control;
import keyward.ui.Dangers;
import keyward.ui.English;
import keyward.ui.Ghost;
import keyward.ui.Keymap;
import keyward.ui.Message;
import keyward.ui.Narrator;
import keyward.ui.Prospects;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleText;
import keyward.ui.Summary;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;
import org.jspecify.annotations.Nullable;

/** One moment of a run as the screen shows it: map, sidebar and log. Play, replay and export all draw it. */
final class Scene {
    final Log log = new Log();
    final Frame frame = new Frame();
    final Keymap keymap;
    Mode mode;
    private Sprites sprites;
    private Game game;
    private View view;
    private @Nullable Dangers dangers;

    @Nullable
    Game ghost;

    /** Why the last turn is not on disk, if it is not. */
    @Nullable
    String trouble;

    /** The tile that the map keeps in sight, if not the player's. */
    int focus = TileMap.NOWHERE;

    /** What the best word here does, if that is worth pointing out. It stays while the next search runs, so as not to flicker. */
    String prospect = "";

    /** How the player stands with this floor, in a run of puzzles. */
    PuzzleRun.@Nullable Standing puzzle;

    /** What to paste to friends if this puzzle is solved now. */
    List<String> shareLines = List.of();

    /** The sidebar's last line. */
    String keys;

    Scene(Theme theme, Keymap keymap, Mode mode, Game game) {
        this.keymap = keymap;
        this.mode = mode;
        this.game = game;
        view = game.view();
        sprites = new Sprites(theme, Theme.region(game.level(), game.depth()));
        keys = keymap.first(Control.HELP) + " help  " + keymap.first(Control.MENU) + " menu";
    }

    Game game() {
        return game;
    }

    View view() {
        return view;
    }

    Dangers dangers() {
        if (dangers == null) {
            dangers = new Dangers(game);
        }
        return dangers;
    }

    Sprites sprites() {
        return sprites;
    }

    Theme theme() {
        return sprites.theme;
    }

    void restyle(Theme theme) {
        sprites = new Sprites(theme, Theme.region(game.level(), game.depth()));
    }

    void show(Game next) {
        boolean moved = next.depth() != game.depth();
        game = next;
        view = next.view();
        dangers = null;
        prospect = !prospect.isEmpty() && Prospects.crowded(next) ? prospect : "";
        if (moved) {
            restyle(theme());
        }
    }

    /** Goes on to the end of a turn, and logs it. */
    void advance(Turn turn) {
        show(turn.after());
        tell(Narrator.tell(turn));
    }

    /** Logs messages, but not a title or hint that stands above the board. */
    void tell(List<Message> messages) {
        List<Message> shown = PuzzlePanel.suits(game) ? PuzzleText.notes(game) : List.of();
        log.add(messages.stream().filter(message -> !shown.contains(message)).toList());
    }

    /** Draws everything, and returns the map's painter for whatever goes on top. */
    MapPainter paint(Canvas canvas, boolean withDangers) {
        Theme theme = theme();
        canvas.clear(theme.text);
        int centre = focus == TileMap.NOWHERE ? view.player() : focus;
        frame.arrange(canvas, view.plane(), centre);
        PuzzlePanel.arrange(frame, game);
        MapPainter map = new MapPainter(canvas, frame, sprites, view);
        map.paint(game, ghost);
        Dangers shown = withDangers && game.offer().isEmpty() ? dangers() : null;
        if (shown != null) {
            map.dangers(shown);
        }
        sidebar(canvas).paint(view, keymap, shown, prospect);
        if (game.floor().puzzle()) {
            new PuzzlePanel(canvas, this).paint();
        }
        log.paint(canvas, frame, theme);
        if (trouble != null) {
            List<String> lines = Wrap.lines("NOT SAVED: " + trouble, frame.width());
            for (int i = 0; i < Math.min(2, lines.size()); i++) {
                line(canvas, i, lines.get(i), theme.alert(theme.danger));
            }
        }
        map.cursor(centre);
        return map;
    }

    private Sidebar sidebar(Canvas canvas) {
        Sidebar sidebar = new Sidebar(canvas, frame, sprites, game);
        sidebar.foot(keys, theme().text);
        if (puzzle != null) {
            sidebar.puzzle = puzzle;
            sidebar.foot(
                    keymap.first(Control.HINT) + " hint  " + keymap.first(Control.PUZZLES) + " list", theme().text);
            sidebar.foot(
                    keymap.first(Control.UNDO) + " undo  " + keymap.first(Control.RESTART) + " restart", theme().text);
            sidebar.foot(keymap.first(Control.CAST) + " cast  " + keymap.first(Control.WAIT) + " wait", theme().text);
            return sidebar;
        }
        Seed seed = Summary.seed(game.dungeon());
        if (seed != null) {
            String shown = showable(seed);
            boolean oneLine = Canvas.widthOf("Seed " + shown) <= Frame.SIDEBAR_WIDTH;
            sidebar.foot(oneLine ? "Seed " + shown : shown, theme().quiet);
            if (!oneLine) {
                sidebar.foot("Seed", theme().quiet);
            }
        }
        String terms = Summary.terms(mode, game.dungeon());
        if (!terms.isEmpty()) {
            sidebar.foot(English.capital(terms), theme().hint);
        }
        if (ghost != null) {
            sidebar.foot(Ghost.standing(ghost), theme().hint);
        }
        return sidebar;
    }

    /** A seed's text if the sidebar can show it exactly, and otherwise its number, which starts the same dungeon. */
    private String showable(Seed seed) {
        boolean exact = Canvas.clip(seed.text(), Frame.SIDEBAR_WIDTH).equals(seed.text());
        for (int i = 0; i < seed.text().length(); i++) {
            exact &= theme().unicode || seed.text().charAt(i) <= '~';
        }
        return exact ? seed.text() : Long.toString(seed.value());
    }

    /** Replaces one of the log's last three lines, and returns the column after the text. */
    int line(Canvas canvas, int index, String text, Style style) {
        canvas.fill(frame.left, lineY(index), frame.width(), 1, ' ', theme().text);
        return canvas.text(frame.left, lineY(index), Canvas.clip(text, frame.width()), style);
    }

    int lineY(int index) {
        return frame.logTop() + frame.logLines - Frame.MIN_LOG_LINES + index;
    }
}
