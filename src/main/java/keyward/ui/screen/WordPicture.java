package keyward.ui.screen;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import keyward.grid.TileMap;
import keyward.rules.Event;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.MissedWord;
import keyward.run.Turn;
import keyward.ui.terminal.Canvas;

/** A word on the map as it stood, cut down to the tiles around its thread. */
record WordPicture(Game game, Command.Cast cast, List<Event> events, int points) {
    static WordPicture of(Turn turn) {
        return new WordPicture(turn.before(), (Command.Cast) turn.command(), turn.events(), turn.wordPoints());
    }

    static WordPicture of(MissedWord missed) {
        CastOption option = missed.option();
        return new WordPicture(missed.game(), option.command(), option.step().events(), option.points());
    }

    /** Draws the map in an area, and the word and its points on the area's last line. */
    void paint(Canvas canvas, Scene present, int left, int top, int width, int height) {
        Theme theme = present.theme();
        Scene scene = new Scene(theme, present.keymap, present.mode, game);
        TileMap plane = scene.view().plane();
        int[] tiles = IntStream.concat(
                        IntStream.of(game.state().player()),
                        cast.thread().stream().mapToInt(link -> link.tile(plane)))
                .toArray();
        scene.focus = plane.tile(
                middle(IntStream.of(tiles).map(plane::x)),
                middle(IntStream.of(tiles).map(plane::y)));
        scene.frame.compact = true;
        Canvas whole = new Canvas(80, 24);
        ThreadPainter thread = new ThreadPainter(theme, game, cast.word(), cast.thread());
        MapPainter map = scene.paint(whole, false);
        if (!cast.thread().isEmpty()) {
            thread.paint(map, cast.word().length(), events);
        }
        Frame frame = scene.frame;
        int columns = width / 2;
        int rows = height - 1;
        int fromX = frame.left
                + 2
                        * within(
                                (frame.screenX(plane, scene.focus) - frame.left) / 2 - columns / 2,
                                frame.columns() - columns);
        int fromY =
                frame.top + within(frame.screenY(plane, scene.focus) - frame.top - (rows - 1) / 2, frame.rows - rows);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < 2 * columns; x++) {
                canvas.put(left + x, top + y, whole.charAt(fromX + x, fromY + y), whole.styleAt(fromX + x, fromY + y));
            }
        }
        String inFull = " " + points + " points";
        String score = cast.word().length() + inFull.length() <= width ? inFull : " +" + points;
        int letters = Math.min(cast.word().length(), width - score.length());
        boolean brackets = letters + 2 * cast.thread().size() + score.length() <= width;
        canvas.text(thread.write(canvas, left, top + rows, letters, brackets), top + rows, score, theme.gold);
    }

    private static int middle(IntStream values) {
        IntSummaryStatistics range = values.summaryStatistics();
        return (range.getMin() + range.getMax()) / 2;
    }

    private static int within(int value, int most) {
        return Math.max(0, Math.min(most, value));
    }
}
