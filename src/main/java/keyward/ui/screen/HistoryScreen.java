package keyward.ui.screen;

import java.util.List;
import java.util.stream.IntStream;
import keyward.grid.Move;
import keyward.history.Career;
import keyward.history.PastRun;
import keyward.rules.Rules;
import keyward.run.Recording;
import keyward.ui.Control;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.history.DepthChart;
import keyward.ui.history.Page;
import keyward.ui.history.Topic;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Input;
import keyward.ui.terminal.Style;

/** The player's history, a page at a time. Enter opens the replay behind a row. */
final class HistoryScreen implements Window.Picture {
    private static final int MAX_WIDTH = 100;
    private static final int SENTENCE_LINES = 2;

    /** A replay opens this many turns before the one that its row is about. */
    private static final int LEAD_IN = 3;

    private final Window window;
    private final Host host;
    private final Theme theme;
    private final Career career;
    private final List<Topic> topics = List.of(Topic.values());

    /** The column at which each tab ended when it was last drawn. */
    private final int[] tabEnds = new int[topics.size()];

    private int tab;
    private Page page;
    private List<String> table;
    private int selected;
    private int scroll;
    private int firstRow;
    private int rowsShown;
    private String problem = "";

    HistoryScreen(Window window, Host host, Theme theme) throws Host.Unavailable {
        this.window = window;
        this.host = host;
        this.theme = theme;
        career = host.career();
        open(0);
    }

    private void open(int index) {
        tab = Math.floorMod(index, topics.size());
        page = topics.get(tab).page(career, Integer.MAX_VALUE);
        table = page.table(Integer.MAX_VALUE);
        selected = 0;
    }

    void show() {
        while (true) {
            Input input = window.await(this);
            String key = Window.key(input);
            Control control = host.keymap().control(key);
            if (key.equals("esc") || control == Control.QUIT) {
                return;
            }
            problem = "";
            Move move = control == null ? null : control.move();
            int across = key.equals("tab") ? 1 : key.endsWith("tab") ? -1 : move == null ? 0 : move.dx();
            if (input instanceof Input.Click click) {
                click(click);
            } else if (key.equals("enter") && !window.surelyHeld()) {
                replay();
            } else if (across != 0) {
                open(tab + across);
            } else {
                selected = Math.max(0, Math.min(page.rows().size() - 1, selected + Dialog.travel(input, control)));
            }
        }
    }

    private void click(Input.Click click) {
        int row = click.y() - firstRow;
        if (click.y() == 0) {
            IntStream.range(0, tabEnds.length)
                    .filter(i -> click.x() < tabEnds[i])
                    .findFirst()
                    .ifPresent(this::open);
        } else if (row >= 0 && row < rowsShown) {
            selected = scroll + row;
            replay();
        }
    }

    private void replay() {
        Page.Row row = page.rows().isEmpty() ? null : page.rows().get(selected);
        if (row == null || row.run() == null) {
            return;
        }
        try {
            Recording recording = host.replay(row.run());
            new ReplayScreen(window, theme, host.keymap(), recording, null)
                    .from(Math.max(0, row.find(recording) - LEAD_IN))
                    .watch();
        } catch (Host.Unavailable e) {
            problem = English.capital(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void paint(Canvas canvas) {
        canvas.clear(theme.text);
        canvas.hideCursor();
        int width = Math.min(MAX_WIDTH, canvas.width() - 2);
        int left = (canvas.width() - width) / 2;
        int x = left;
        for (int i = 0; i < topics.size(); i++) {
            String label = " " + English.capital(topics.get(i).id()) + " ";
            x = canvas.text(x, 0, label, i == tab ? ThreadPainter.lent(theme) : theme.text) + 1;
            tabEnds[i] = x;
        }
        canvas.text(left, 2, Canvas.clip(page.summary(), width), theme.bright);
        int y = topics.get(tab) == Topic.HEROES && !career.runs().isEmpty() ? chart(canvas, left, 4, width) + 1 : 4;
        int foot = canvas.height() - 1 - SENTENCE_LINES;
        rows(canvas, left, y, width, foot - 1);
        Page.Row row = page.rows().isEmpty() ? null : page.rows().get(selected);
        List<String> lines = Wrap.lines(
                !problem.isEmpty() || row == null ? problem : row.sentence().get(), width);
        for (int i = 0; i < Math.min(SENTENCE_LINES, lines.size()); i++) {
            canvas.text(left, foot + i, lines.get(i), problem.isEmpty() ? theme.hint : theme.bad);
        }
        String keys = (row == null || row.run() == null ? "" : "Enter replays, ") + "Tab turns the page, Esc goes back";
        canvas.text(left, canvas.height() - 1, keys, theme.quiet);
        String place = row == null ? "" : (selected + 1) + "/" + page.rows().size();
        canvas.text(left + width - place.length(), canvas.height() - 1, place, theme.quiet);
    }

    /** Returns the line after it. */
    private int chart(Canvas canvas, int left, int top, int width) {
        DepthChart chart = DepthChart.of(career, width);
        canvas.text(left, top, chart.caption(), theme.quiet);
        int y = top + 1;
        for (String line : chart.lines(
                theme.glyph("█", "#").charAt(0), theme.glyph("▄", ".").charAt(0))) {
            for (int i = 0; i < line.length(); i++) {
                PastRun run = chart.runAt(i);
                Style style =
                        run == null || run.rules() != Rules.VERSION ? theme.quiet : run.won() ? theme.gold : theme.hint;
                canvas.put(left + i, y, line.charAt(i), style);
            }
            y++;
        }
        return y;
    }

    private void rows(Canvas canvas, int left, int top, int width, int bottom) {
        firstRow = top + 1;
        rowsShown = Math.min(page.rows().size(), bottom - firstRow);
        scroll = Math.max(selected - rowsShown + 1, Math.min(scroll, selected));
        if (rowsShown > 0) {
            canvas.text(left + 2, top, Canvas.clip(table.get(0), width - 2), theme.quiet);
            canvas.cursor(left, firstRow + selected - scroll);
        }
        for (int i = 0; i < rowsShown; i++) {
            boolean chosen = scroll + i == selected;
            String text = Canvas.clip((chosen ? "> " : "  ") + table.get(scroll + i + 1), width);
            Page.Row row = page.rows().get(scroll + i);
            Style style = chosen ? theme.tone(row.tone()).bold().withBackground(theme.panel) : theme.tone(row.tone());
            int end = canvas.text(left, firstRow + i, text, style) + 2;
            String bar = theme.glyph("▄", "#").repeat(Math.max(0, Math.min(row.bar(), left + width - end)));
            canvas.text(end, firstRow + i, bar, topics.get(tab) == Topic.KILLERS ? theme.bad : theme.gold);
            if (topics.get(tab) == Topic.BESTIARY && row.run() != null) {
                // The letter and the name take the colour that the monster has on the map.
                String name = row.cells().get(1).toString();
                Style colour = theme.letter(name.charAt(0));
                canvas.text(
                        left + 2,
                        firstRow + i,
                        text.substring(2, text.indexOf(name) + name.length()),
                        chosen ? colour.withBackground(theme.panel) : colour);
            }
        }
    }
}
