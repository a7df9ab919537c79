package keyward.ui.screen;

import java.util.List;
import java.util.Locale;
import keyward.grid.Move;
import keyward.ui.Control;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.Settings;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/** What a new player sees first. Each way to begin is one key, and Enter is the tutorial. */
final class TitleScreen implements Window.Picture {
    private static final int LETTER_MILLIS = 170;
    /** The pause before the first letter and after the last, counted in letters. */
    private static final int REST = 6;
    /** The picture stands still after this, so that a title left open costs nothing. */
    private static final int ROUNDS = 5;

    private static final int ROUND = REST + TitleArt.LETTERS + 2 * REST;

    private record Choice(String key, String label, Menu.Start start) {}

    private final Window window;
    private final Host host;
    private final Theme theme;
    private final List<Choice> choices;
    private int tick;
    private int selected;
    private int firstRow;
    private String problem = "";

    TitleScreen(Window window, Host host, Theme theme) {
        this.window = window;
        this.host = host;
        this.theme = theme;
        choices = List.of(
                new Choice("t", "Learn to play: six small floors", host::tutorial),
                new Choice("n", "Start a run", () -> host.start(null)),
                new Choice("d", "Play today's daily", host::daily),
                new Choice("p", "Solve puzzles", () -> host.campaign().open(1)),
                new Choice("q", "Quit", () -> null));
    }

    /** The run that the player chose, or null if they quit. */
    @Nullable
    OpenRun ask() {
        while (true) {
            Choice choice = choose(await());
            if (window.closing()) {
                return null;
            }
            try {
                if (choice != null) {
                    return choice.start().get();
                }
            } catch (Host.Unavailable e) {
                problem = English.capital(String.valueOf(e.getMessage()));
            }
        }
    }

    private boolean moving() {
        return host.settings().on(Settings.Setting.EFFECTS) && tick < ROUNDS * ROUND - 1;
    }

    private Input await() {
        window.show(this);
        while (moving() && window.peek(LETTER_MILLIS) == null) {
            tick++;
            window.show(this);
        }
        return window.next(this);
    }

    private @Nullable Choice choose(Input input) {
        if (input instanceof Input.Click click && click.y() >= firstRow && click.y() < firstRow + choices.size()) {
            return choices.get(click.y() - firstRow);
        }
        String key = Window.key(input).toLowerCase(Locale.ROOT);
        Control control = host.keymap().control(key);
        Move move = control == null ? null : control.move();
        selected = Math.floorMod(selected + (move == null ? 0 : move.dy()), choices.size());
        return key.equals("enter")
                ? choices.get(selected)
                : choices.stream()
                        .filter(choice -> choice.key().equals(key))
                        .findAny()
                        .orElse(null);
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.clear(theme.text);
        // A blank row parts the picture from the choices, where there is room for one.
        int gap = canvas.height() > TitleArt.HEIGHT + choices.size() ? 1 : 0;
        int top = (canvas.height() - TitleArt.HEIGHT - gap - choices.size()) / 2;
        new TitleArt(theme).paint(canvas, top, moving() ? tick % ROUND - REST : TitleArt.LETTERS);
        firstRow = top + TitleArt.HEIGHT + gap;
        int left = canvas.width() / 2 - 22;
        for (int i = 0; i < choices.size(); i++) {
            boolean chosen = i == selected;
            canvas.text(
                    left,
                    firstRow + i,
                    chosen ? "> Enter" : "      " + choices.get(i).key(),
                    chosen ? theme.gold.bold() : theme.bright);
            canvas.text(left + 10, firstRow + i, choices.get(i).label(), chosen ? theme.gold.bold() : theme.text);
        }
        canvas.cursor(left, firstRow + selected);
        List<String> lines = problem.isEmpty() ? List.of() : Wrap.lines(problem, canvas.width());
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(0, canvas.height() - lines.size() + i, lines.get(i), theme.bad);
        }
    }
}
