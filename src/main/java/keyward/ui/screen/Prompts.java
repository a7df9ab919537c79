package keyward.ui.screen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyward.rules.Move;
import keyward.rules.Step;
import keyward.run.Boon;
import keyward.run.Command;
import keyward.ui.Control;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.terminal.Canvas;
import org.jspecify.annotations.Nullable;

/** The questions that take one key to answer. */
final class Prompts {
    private final Window window;
    private final Scene scene;

    Prompts(Window window, Scene scene) {
        this.window = window;
        this.scene = scene;
    }

    /** Shows what a boon would do, each way if it is aimed, and waits for a direction or for its key again. */
    @Nullable
    Command use(Boon boon) {
        Map<Move, Step> options = new EnumMap<>(Move.class);
        for (Move move : boon.aimed() ? Move.DIRECTIONS : List.of(Move.WAIT)) {
            Step step = scene.game().preview(new Command.Use(boon, move));
            if (step != null) {
                options.put(move, step);
            }
        }
        // With nothing to choose, the run itself says why. A safe use that needs no direction needs no second key.
        if (options.isEmpty()
                || (!boon.aimed() && options.values().iterator().next().harm() == 0)) {
            return new Command.Use(boon, boon.aimed() ? Move.NORTH : Move.WAIT);
        }
        Control control = scene.keymap.control(Window.key(window.await(canvas -> paintOptions(canvas, boon, options))));
        Move move = control == null ? null : control.move();
        if (!boon.aimed()) {
            return control == Control.of(boon) ? new Command.Use(boon, Move.WAIT) : null;
        }
        return move == null || move == Move.WAIT ? null : new Command.Use(boon, move);
    }

    private void paintOptions(Canvas canvas, Boon boon, Map<Move, Step> options) {
        MapPainter map = scene.paint(canvas, false);
        Theme theme = scene.theme();
        List<String> parts = new ArrayList<>();
        options.forEach((move, step) -> {
            map.preview(step);
            String effect = Forecast.effect(step);
            parts.add((move == Move.WAIT ? "" : English.capital(English.name(move)) + ": ")
                    + (effect.isEmpty() ? "safe" : effect) + ".");
        });
        String ask = boon.aimed() ? " which way?" : "? Press " + scene.keymap.first(Control.of(boon)) + " again.";
        scene.line(canvas, 0, English.capital(boon.id()) + ask + " Esc cancels.", theme.bright);
        List<String> lines = Wrap.lines(English.capital(String.join(" ", parts)), scene.frame.width());
        scene.line(canvas, 1, lines.get(0), theme.text);
        scene.line(
                canvas,
                2,
                lines.size() > 1 ? lines.get(1) : boon.effect(),
                lines.size() > 1 ? theme.text : theme.quiet);
    }

    @Nullable
    Command drop() {
        String key = Window.key(window.await(canvas -> {
                    scene.paint(canvas, true);
                    scene.line(canvas, 2, "Drop which letter? It takes no turn. Esc cancels.", scene.theme().bright);
                }))
                .toLowerCase(Locale.ROOT);
        return key.length() == 1 ? new Command.Drop(key.charAt(0)) : null;
    }
}
