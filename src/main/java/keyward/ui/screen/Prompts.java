package keyward.ui.screen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import keyward.content.boons.Boon;
import keyward.grid.Move;
import keyward.rules.Step;
import keyward.run.Command;
import keyward.ui.Control;
import keyward.ui.English;
import keyward.ui.Forecast;
import keyward.ui.Message;
import keyward.ui.Preview;
import keyward.ui.Session;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/** The questions that take one key to answer. */
final class Prompts {
    private final Window window;
    private final Scene scene;
    private final Session session;

    Prompts(Window window, Scene scene, Session session) {
        this.window = window;
        this.scene = scene;
        this.session = session;
    }

    /** The next key that is not the one that opened the prompt, still held down. */
    private String key(Window.Picture picture) {
        Input input = window.await(picture);
        while (window.held()) {
            input = window.next(picture);
        }
        return Window.key(input);
    }

    /** Lists the action boons by slot, and uses the one whose number is pressed. */
    @Nullable
    Command slot() {
        List<Boon> slots = scene.game().hero().actions();
        if (slots.isEmpty()) {
            scene.log.add(Message.plain("You have no boon to use yet. Each floor cleared earns one."));
            return null;
        }
        List<String> labels = new ArrayList<>();
        for (Boon boon : slots) {
            labels.add((labels.size() + 1) + " " + boon.id());
        }
        String key = key(canvas -> {
            scene.paint(canvas, true);
            paint(canvas, "Use which boon? Press its number. Esc cancels.", String.join(", ", labels), "");
        });
        int slot = key.length() == 1 ? key.charAt(0) - '1' : -1;
        return slot >= 0 && slot < slots.size() ? use(slots.get(slot), key) : null;
    }

    /** Shows what a boon would do, each way if it is aimed, and waits for a direction or for the same key again. */
    @Nullable
    Command use(Boon boon, String pressed) {
        Map<Move, Preview> options = new EnumMap<>(Move.class);
        for (Move move : boon.aimed() ? Move.DIRECTIONS : List.of(Move.WAIT)) {
            Preview preview = session.preview(new Command.Use(boon, move));
            if (preview.refusal() == null) {
                options.put(move, preview);
            }
        }
        // With nothing to choose, the run itself says why. A safe use that needs no direction needs no second key.
        if (options.isEmpty()
                || (!boon.aimed() && options.values().iterator().next().harm() == 0)) {
            return new Command.Use(boon, boon.aimed() ? Move.NORTH : Move.WAIT);
        }
        String ask = boon.aimed() ? " which way?" : "? Press " + pressed + " again.";
        String key = key(canvas -> paintOptions(canvas, English.capital(boon.id()) + ask, boon, options));
        if (!boon.aimed()) {
            return key.equals(pressed) ? new Command.Use(boon, Move.WAIT) : null;
        }
        Control control = scene.keymap.control(key);
        Move move = control == null ? null : control.move();
        return move == null || move == Move.WAIT ? null : new Command.Use(boon, move);
    }

    private void paintOptions(Canvas canvas, String ask, Boon boon, Map<Move, Preview> options) {
        MapPainter map = scene.paint(canvas, false);
        List<String> parts = new ArrayList<>();
        options.forEach((move, preview) -> {
            Step step = Objects.requireNonNull(preview.step());
            map.preview(step);
            String effect = Forecast.effect(step);
            String warning = preview.warning();
            String told = warning != null ? preview.text() : effect.isEmpty() ? "safe." : effect + ".";
            parts.add((move == Move.WAIT ? "" : English.capital(English.name(move)) + ": ") + told);
        });
        paint(canvas, ask + " Esc cancels.", English.capital(String.join(" ", parts)), boon.effect());
    }

    /** A question over two lines of detail, with a note on the second if the detail leaves it free. */
    private void paint(Canvas canvas, String question, String detail, String note) {
        Theme theme = scene.theme();
        List<String> lines = Wrap.lines(detail, scene.frame.width());
        scene.line(canvas, 0, question, theme.bright);
        scene.line(canvas, 1, lines.get(0), theme.text);
        scene.line(canvas, 2, lines.size() > 1 ? lines.get(1) : note, lines.size() > 1 ? theme.text : theme.quiet);
    }

    /** Asks the session's question. Only {@code y} is a yes, and keys that answer nothing leave it waiting. */
    boolean confirm(String question) {
        while (true) {
            String key = key(canvas -> {
                scene.paint(canvas, false);
                List<String> lines = Wrap.lines(question, scene.frame.width());
                scene.line(canvas, 0, lines.get(0), scene.theme().bad);
                scene.line(canvas, 1, lines.size() > 1 ? lines.get(1) : "", scene.theme().bad);
                scene.line(canvas, 2, "Press y for yes, or n or Esc for no.", scene.theme().hint);
            });
            if (List.of("y", "Y", "n", "N", "esc").contains(key)) {
                return key.equalsIgnoreCase("y");
            }
        }
    }

    @Nullable
    Command drop() {
        String key = key(canvas -> {
                    scene.paint(canvas, true);
                    scene.line(canvas, 2, "Drop which letter? It takes no turn. Esc cancels.", scene.theme().bright);
                })
                .toLowerCase(Locale.ROOT);
        return key.length() == 1 ? new Command.Drop(key.charAt(0)) : null;
    }
}
