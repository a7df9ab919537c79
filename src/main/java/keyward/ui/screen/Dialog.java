package keyward.ui.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import keyward.grid.Move;
import keyward.ui.Control;
import keyward.ui.Message;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Input;
import org.jspecify.annotations.Nullable;

/** A box over the scene, with text that scrolls or a list to choose from. */
final class Dialog {
    static final int CANCELLED = -1;

    private static final int MAX_WIDTH = 78;
    private static final int PADDING = 4;

    /** One thing to choose, with a line about it. */
    record Item(String label, String detail) {}

    /** A part of the screen. */
    record Area(int left, int top, int width, int height) {}

    /** In the order of the keyboard's top row. */
    private static final String DIGITS = "1234567890";

    private final Scene scene;
    private final String title;
    private final List<Message> body;
    private final List<Item> items;
    private final String footer;
    private @Nullable Function<Canvas, Area> backdrop;
    private boolean invited = true;
    private boolean digits = true;
    private int selected;
    private int scroll;
    private int itemsLeft;

    /** The item on each row of the screen when it was last drawn. */
    private final Map<Integer, Integer> rows = new HashMap<>();

    Dialog(Scene scene, String title, List<Message> body, List<Item> items, String footer) {
        this.scene = scene;
        this.title = title;
        this.body = body;
        this.items = items;
        this.footer = footer;
    }

    static Dialog page(Scene scene, String title, List<Message> body) {
        return new Dialog(scene, title, body, List.of(), "Esc closes");
    }

    static Dialog menu(Scene scene, String title, List<Message> body, List<Item> items) {
        return new Dialog(scene, title, body, items, "Enter chooses, Esc goes back");
    }

    /** Starts on an item, or in a page scrolled to a line. */
    Dialog at(int index) {
        selected = index;
        scroll = items.isEmpty() ? index : 0;
        return this;
    }

    /** For a dialog that opens by itself. What was typed before it showed, or pressed twice, was not meant for it. */
    Dialog unbidden() {
        invited = false;
        return this;
    }

    /** For items that have numbers of their own. */
    Dialog unnumbered() {
        digits = false;
        return this;
    }
    /** Shows only the items, with no box, in the area that a picture of its own leaves for them. */
    Dialog over(Function<Canvas, Area> picture) {
        backdrop = picture;
        return this;
    }

    /** Waits for a choice, which takes a press of Enter or a click of its own. A digit only moves the selection. */
    int ask(Window window) {
        if (!invited) {
            window.dropTypeAhead(key -> scene.keymap.control(key) == Control.QUIT);
        }
        boolean leftOver = true;
        while (true) {
            Input input = window.await(this::paint);
            String key = Window.key(input);
            Control control = scene.keymap.control(key);
            if (control == Control.QUIT && !items.isEmpty()) {
                window.close();
            }
            if (key.equals("esc") || control == Control.QUIT) {
                return CANCELLED;
            }
            // The key or click that led here may still be held down, or have been made twice.
            leftOver = leftOver && ((!invited && window.doubled()) || window.surelyHeld());
            if (leftOver) {
                continue;
            }
            if (items.isEmpty() && closesPage(input, control)) {
                return CANCELLED;
            }
            if (key.equals("enter")) {
                return selected;
            }
            if (input instanceof Input.Click click && click.x() >= itemsLeft && rows.containsKey(click.y())) {
                return rows.get(click.y());
            }
            move(input, key, control);
        }
    }

    private static boolean closesPage(Input input, @Nullable Control control) {
        return Window.key(input).equals("enter")
                || input instanceof Input.Click
                || (control != null && control.move() == null);
    }

    /** How many lines an input moves down a list. */
    static int travel(Input input, @Nullable Control control) {
        Move move = control == null ? null : control.move();
        int by = input instanceof Input.Scroll wheel ? wheel.lines() : move == null ? 0 : move.dy();
        return switch (Window.key(input)) {
            case "up" -> -1;
            case "down", "tab" -> 1;
            case "pageup" -> -10;
            case "pagedown" -> 10;
            case "home" -> -Short.MAX_VALUE;
            case "end" -> Short.MAX_VALUE;
            default -> by;
        };
    }

    private void move(Input input, String key, @Nullable Control control) {
        int by = travel(input, control);
        if (items.isEmpty()) {
            scroll += by;
        } else if (number(key) != CANCELLED) {
            selected = number(key);
        } else {
            selected = Math.abs(by) == 1
                    ? Math.floorMod(selected + by, items.size())
                    : Math.max(0, Math.min(items.size() - 1, selected + by));
        }
    }

    private int number(String key) {
        int index = numbered() && key.length() == 1 ? DIGITS.indexOf(key) : CANCELLED;
        return index >= 0 && index < items.size() ? index : CANCELLED;
    }

    private boolean numbered() {
        return digits && items.size() <= DIGITS.length();
    }

    /** A line of the box: text, or part of an item. */
    private record Line(String label, String text, Message.Tone tone, int item) {}

    private List<Line> lines(int width) {
        List<Line> lines = new ArrayList<>();
        for (Message message : body) {
            Wrap.lines(message.text(), width).forEach(text -> lines.add(new Line("", text, message.tone(), CANCELLED)));
        }
        if (!body.isEmpty() && !items.isEmpty()) {
            lines.add(new Line("", "", Message.Tone.PLAIN, CANCELLED));
        }
        int labels = labelWidth(width);
        for (int i = 0; i < items.size(); i++) {
            String label = label(i);
            for (String text : Wrap.lines(items.get(i).detail(), Math.max(1, width - labels))) {
                String clipped = Canvas.clip(label, labels - 1);
                lines.add(
                        new Line(clipped + " ".repeat(labels - Canvas.widthOf(clipped)), text, Message.Tone.PLAIN, i));
                label = "";
            }
        }
        return lines;
    }

    private int labelWidth(int width) {
        int widest = items.stream()
                .mapToInt(item -> Canvas.widthOf(item.label()))
                .max()
                .orElse(0);
        return Math.min(width / 2, widest + (numbered() ? 6 : 4));
    }

    private void paintItems(Canvas canvas, Area area) {
        Theme theme = scene.theme();
        rows.clear();
        for (int i = 0; i < items.size(); i++) {
            String label = Canvas.clip(label(i), area.width());
            canvas.text(area.left(), area.top() + i, label, i == selected ? theme.gold.bold() : theme.bright);
            rows.put(area.top() + i, i);
        }
        if (items.size() < area.height()) {
            canvas.text(area.left() + 2, area.top() + area.height() - 1, footer, theme.quiet);
        }
        canvas.cursor(area.left(), area.top() + selected);
        itemsLeft = area.left();
    }

    private String label(int item) {
        return (item == selected ? "> " : "  ")
                + (numbered() ? DIGITS.charAt(item) + " " : "")
                + items.get(item).label();
    }

    private void paint(Canvas canvas) {
        if (backdrop != null) {
            paintItems(canvas, backdrop.apply(canvas));
            return;
        }
        scene.paint(canvas, false);
        Theme theme = scene.theme();
        List<Line> lines = lines(Math.min(MAX_WIDTH, canvas.width()) - PADDING);
        int width = Math.max(title.length(), footer.length() + 12) + 2;
        for (Line line : lines) {
            width = Math.max(width, Canvas.widthOf(line.label() + line.text()));
        }
        // A box that would leave scraps of the sidebar beside it covers them instead.
        width = (canvas.width() + width + PADDING) / 2 > scene.frame.sidebarLeft()
                ? Math.max(width, Math.min(MAX_WIDTH + 2, canvas.width()) - PADDING)
                : width;
        int height = Math.min(lines.size(), canvas.height() - 2);
        keepSelectionInSight(lines, height);
        String more = lines.size() > height ? (scroll + height) + "/" + lines.size() + ", " : "";
        Box box = new Box(canvas, theme, width + PADDING, height + 2, title, more + footer);
        rows.clear();
        canvas.hideCursor();
        for (int row = 0; row < height; row++) {
            Line line = lines.get(scroll + row);
            boolean chosen = line.item() == selected;
            int x = box.text(0, row, line.label(), chosen ? theme.gold.bold() : theme.bright);
            box.text(x, row, line.text(), chosen ? theme.gold : theme.tone(line.tone()));
            if (line.item() != CANCELLED) {
                rows.put(box.top + row, line.item());
            }
            if (line.label().startsWith(">")) {
                canvas.cursor(box.left, box.top + row);
            }
        }
    }

    private void keepSelectionInSight(List<Line> lines, int height) {
        for (int i = 0; i < lines.size(); i++) {
            if (!items.isEmpty() && lines.get(i).item() == selected) {
                scroll = Math.max(i - height + 1, Math.min(scroll, selected == 0 ? 0 : i));
            }
        }
        scroll = Math.max(0, Math.min(scroll, lines.size() - height));
    }
}
