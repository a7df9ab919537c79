package keyward.ui.screen;

import java.util.List;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.ui.Control;
import keyward.ui.Describer;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Input;

/** Look mode: a cursor on the map, and the rule of whatever is under it. */
final class Look {
    private final Scene scene;
    private final List<Integer> sights;
    private int tile;

    /** Starts on a tile or, given {@code NOWHERE}, on the most pressing thing known. */
    Look(Scene scene, int tile) {
        this.scene = scene;
        sights = Describer.sights(scene.game());
        this.tile =
                tile != TileMap.NOWHERE ? tile : sights.isEmpty() ? scene.view().player() : sights.get(0);
    }

    /** The tile that the player chose to walk to, or {@code NOWHERE}. */
    int ask(Window window) {
        TileMap plane = scene.view().plane();
        while (true) {
            scene.focus = tile;
            Input input = window.await(this::paint);
            String key = Window.key(input);
            Control control = scene.keymap.control(key);
            Move move = control == null ? null : control.move();
            if (move != null && control != null) {
                for (int i = 0; i < (control.runs() ? 5 : 1); i++) {
                    moveTo(plane.next(tile, move));
                }
            } else if (input instanceof Input.Click click) {
                moveTo(scene.frame.tileAt(plane, click.x(), click.y()));
            } else if (key.endsWith("tab") && !sights.isEmpty()) {
                tile = sights.get(Math.floorMod(sights.indexOf(tile) + (key.equals("tab") ? 1 : -1), sights.size()));
            } else if (!key.isEmpty()) {
                scene.focus = TileMap.NOWHERE;
                return key.equals("enter") || control == Control.GO ? tile : TileMap.NOWHERE;
            }
        }
    }

    private void moveTo(int next) {
        TileMap plane = scene.view().plane();
        tile = next >= 0 && plane.contains(plane.x(next), plane.y(next)) ? next : tile;
    }

    private void paint(Canvas canvas) {
        Theme theme = scene.theme();
        scene.paint(canvas, true).highlight(tile, theme.alert(theme.target));
        List<String> lines = Wrap.lines(String.join(" ", Describer.tile(scene.game(), tile)), scene.frame.width());
        for (int i = 0; i < Frame.MIN_LOG_LINES; i++) {
            scene.line(canvas, i, i < lines.size() ? lines.get(i) : "", theme.text);
        }
        if (lines.size() < Frame.MIN_LOG_LINES) {
            scene.line(canvas, 2, "Looking. Move the cursor; Tab next, Enter walks there, Esc stops.", theme.hint);
        }
    }
}
