package keyward.ui.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import keyward.content.monsters.Monsters;
import keyward.generation.Notes;
import keyward.grid.Grid;
import keyward.grid.Terrain;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.run.Game;
import keyward.run.Status;
import keyward.ui.Control;
import keyward.ui.Keymap;
import keyward.ui.PuzzleRun;
import keyward.ui.PuzzleText;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** Draws around a small puzzle board: its title and hint above, and below it the rules at work or the result. */
final class PuzzlePanel {
    /** The rows above the board: the title, the hint and a gap. */
    private static final int BOARD_TOP = 5;

    private static final int HINT_LINES = 3;
    private static final int RESULT_LINES = 4;
    private static final int MARGIN = 1;

    private final Canvas canvas;
    private final Scene scene;
    private final Game game;
    private final Theme theme;
    private final Frame frame;
    private final int width;
    private int y;

    PuzzlePanel(Canvas canvas, Scene scene) {
        this.canvas = canvas;
        this.scene = scene;
        game = scene.game();
        theme = scene.theme();
        frame = scene.frame;
        width = frame.mapWidth - 2 * MARGIN;
    }

    /** Whether a floor is a puzzle whose board, title and hint fit the map's part of the smallest window together. */
    static boolean suits(Game game) {
        Notes notes = game.level().notes();
        int width = Frame.MIN_WIDTH - Frame.SIDEBAR_WIDTH - 2 - 2 * MARGIN;
        return game.floor().puzzle()
                && BOARD_TOP + game.floor().grid().height() + 2 + 1 <= Frame.MIN_HEIGHT - Frame.MIN_LOG_LINES
                && Canvas.widthOf(notes.title()) <= width
                && Wrap.lines(notes.hint(), width).size() <= HINT_LINES;
    }

    /** Makes room above the board. Call it before the map is drawn. */
    static void arrange(Frame frame, Game game) {
        if (suits(game)) {
            frame.lowerMap(BOARD_TOP);
        }
    }

    /** Where the title and hint do not fit, they stay in the log, and the result takes the map's last lines. */
    void paint() {
        boolean roomy = suits(game);
        if (roomy) {
            y = frame.top;
            centred(game.level().notes().title(), theme.gold.bold());
            y += Wrap.lines(game.level().notes().hint(), width).size() < HINT_LINES ? 1 : 0;
            centred(game.level().notes().hint(), theme.hint);
        }
        y = roomy ? frame.top + BOARD_TOP + game.floor().grid().height() + 3 : frame.logTop();
        if (game.status() != Status.PLAYING) {
            y = Math.min(y, frame.logTop() - RESULT_LINES);
            canvas.fill(frame.left, y, frame.mapWidth, RESULT_LINES, ' ', theme.text);
            result();
        } else {
            rules();
        }
    }

    private void result() {
        PuzzleRun.Standing standing = scene.puzzle;
        boolean won = game.status() == Status.WON;
        if (won) {
            centred(
                    PuzzleText.solved(game.state().turn(), standing == null ? 0 : standing.shortest()),
                    theme.good.bold());
        } else {
            centred("You were hit.", theme.bad.bold());
        }
        if (won && standing != null && standing.daily() != null) {
            scene.shareLines.forEach(line -> centred(line, theme.gold));
        } else {
            y++;
        }
        Keymap keys = scene.keymap;
        centred(
                (won && standing != null && standing.number() > 0 ? "Enter next   " : "") + keys.first(Control.UNDO)
                        + " undo   " + keys.first(Control.RESTART) + " restart   " + keys.first(Control.PUZZLES)
                        + " list",
                theme.bright);
    }

    /**
     * Each kind of odd ground and of monster on the board, for as long as there is room. The rarest come first, so that
     * the rules left out are those that a player is likeliest to know.
     */
    private void rules() {
        Grid grid = game.floor().grid();
        for (Terrain terrain : Terrain.values()) {
            boolean present = IntStream.rangeClosed(1, grid.height())
                    .anyMatch(row -> y < frame.logTop() && grid.row(row).indexOf(terrain.symbol()) >= 0);
            if (present && terrain != Terrain.FLOOR && terrain != Terrain.WALL) {
                rule(scene.sprites().terrain(terrain, true), terrain.description());
            }
        }
        Map<Kind, Monster> kinds = new TreeMap<>(
                Comparator.<Kind>comparingInt(Monsters.ALL::indexOf).reversed());
        game.state().monsters().forEach(monster -> kinds.putIfAbsent(monster.kind(), monster));
        kinds.forEach((kind, monster) -> {
            Sprite sprite = scene.sprites().monster(monster);
            rule(new Sprite(sprite.left(), ' ', sprite.style()), kind.rule());
        });
    }

    private void rule(Sprite sprite, String text) {
        List<String> lines = Wrap.lines(text, width - 2);
        if (y + lines.size() <= frame.logTop()) {
            sprite.draw(canvas, frame.left, y);
            lines.forEach(line -> canvas.text(frame.left + 3, y++, line, theme.quiet));
        }
    }

    private void centred(String text, Style style) {
        for (String line : Wrap.lines(text, width)) {
            if (y < frame.logTop()) {
                canvas.text(frame.left + MARGIN + (width - Canvas.widthOf(line)) / 2, y++, line, style);
            }
        }
    }
}
