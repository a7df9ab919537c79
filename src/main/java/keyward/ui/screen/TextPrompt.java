package keyward.ui.screen;

import java.util.List;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/** A box in which to type or paste one line. */
final class TextPrompt {
    private static final int WIDTH = 60;
    private static final int TEXT_WIDTH = 54;

    private TextPrompt() {}

    /** The line, or null if the player goes back. Typing stops once it has {@code longest} characters. */
    static @Nullable String ask(Window window, Scene scene, String title, String verb, String initial, int longest) {
        StringBuilder typed = new StringBuilder(initial);
        while (true) {
            Input input = window.await(canvas -> {
                scene.paint(canvas, false);
                Box box = new Box(canvas, scene.theme(), WIDTH, 3, title, "Enter " + verb + ", Esc goes back");
                List<String> lines = Wrap.lines(typed.toString(), TEXT_WIDTH);
                canvas.cursor(box.left + box.text(0, 0, lines.get(lines.size() - 1), scene.theme().bright), box.top);
            });
            String key = Window.key(input);
            if (key.equals("esc") || (key.equals("enter") && !window.surelyHeld())) {
                return key.equals("esc") ? null : typed.toString();
            }
            if (key.equals("backspace") && !typed.isEmpty()) {
                typed.setLength(typed.offsetByCodePoints(typed.length(), -1));
            } else if (typed.length() < longest) {
                typed.append(
                        input instanceof Input.Key pressed
                                ? pressed.text()
                                : input instanceof Input.Paste paste
                                        ? paste.text().strip()
                                        : "");
            }
        }
    }
}
