package keyward.ui.screen;

import java.util.List;
import keyward.grid.Sight;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Turn;
import keyward.solver.View;
import keyward.spell.Link;
import keyward.spell.Spell;
import keyward.ui.English;
import keyward.ui.Narrator;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Style;

/** Plays a cast out over the map as it stood: a letter at a time with the running points, and a fanfare if it is great. */
final class CastShow {
    private static final int LETTER_MILLIS = 65;
    private static final int STRIKE_MILLIS = 140;
    private static final int RING_MILLIS = 55;
    private static final int TOTAL_MILLIS = 220;
    private static final int FANFARE_MILLIS = 650;

    /** Keys that are pressed only to skip. Any other skips too, and is then obeyed. */
    private static final List<String> SKIP_KEYS = List.of("enter", "space", "esc");

    private final Window window;
    private final Scene scene;
    private final Turn turn;
    private final Command.Cast cast;
    private final ThreadPainter thread;
    private final int points;

    private CastShow(Window window, Scene scene, Turn turn, Command.Cast cast) {
        this.window = window;
        this.scene = scene;
        this.turn = turn;
        this.cast = cast;
        thread = new ThreadPainter(scene.theme(), turn.before(), cast.word(), cast.thread());
        points = turn.wordPoints();
    }

    /** Does nothing unless the turn laid a thread. The scene must still show the moment before it. */
    static void play(Window window, Scene scene, Turn turn) {
        if (turn.command() instanceof Command.Cast cast
                && !cast.thread().isEmpty()
                && window.peek(0) == null
                && !new CastShow(window, scene, turn, cast).playToEnd()) {
            window.dropTypeAhead(key -> !SKIP_KEYS.contains(key));
        }
    }

    private boolean playToEnd() {
        int length = cast.word().length();
        for (int letters = 1; letters <= length; letters++) {
            int shown = letters;
            if (!hold(
                    canvas -> paintLetters(canvas, shown),
                    thread.isLent(letters - 1) ? STRIKE_MILLIS : LETTER_MILLIS)) {
                return false;
            }
        }
        boolean great = !Narrator.praise(points).isEmpty();
        for (int radius = 1; great && radius <= Sight.RADIUS; radius++) {
            int ring = radius;
            if (!hold(canvas -> paintTotal(canvas, ring), RING_MILLIS)) {
                return false;
            }
        }
        return hold(canvas -> paintTotal(canvas, 0), great ? FANFARE_MILLIS : TOTAL_MILLIS);
    }

    /** Shows a frame for a time, and says whether no key cut it short. */
    private boolean hold(Window.Picture picture, int millis) {
        window.show(picture);
        return window.peek(millis) == null;
    }

    private void paintLetters(Canvas canvas, int letters) {
        thread.paint(scene.paint(canvas, false), letters, turn.events());
        caption(canvas, letters, points == 0 ? "" : String.valueOf(Spell.points(letters)));
    }

    private void paintTotal(Canvas canvas, int ring) {
        MapPainter map = scene.paint(canvas, false);
        sparks(map, ring);
        int length = cast.word().length();
        thread.paint(map, length, turn.events());
        int each = Spell.points(length);
        int times = Casting.multiplier(turn.before(), cast);
        String sum =
                times > 1 && each * times == points ? each + scene.theme().glyph(" × ", " x ") + times + " = " : "";
        caption(canvas, length, points == 0 ? "" : sum + points + " points");
        if (!Narrator.praise(points).isEmpty()) {
            banner(canvas);
        }
    }

    private void caption(Canvas canvas, int letters, String score) {
        for (int line = 0; line < Frame.MIN_LOG_LINES; line++) {
            scene.line(canvas, line, "", scene.theme().text);
        }
        int end = thread.write(canvas, scene.line(canvas, 0, "Cast: ", scene.theme().bright), scene.lineY(0), letters);
        canvas.text(end + 2, scene.lineY(0), score, scene.theme().gold.bold());
        canvas.hideCursor();
    }

    /** A ring that spreads from each monster on the thread. */
    private void sparks(MapPainter map, int radius) {
        View view = scene.view();
        for (Link link : cast.thread()) {
            for (int dy = -radius; dy <= radius; dy++) {
                for (int dx : new int[] {radius - Math.abs(dy), Math.abs(dy) - radius}) {
                    if (view.plane().contains(link.x() + dx, link.y() + dy)) {
                        Flashes.spark(
                                map,
                                view,
                                view.plane().tile(link.x() + dx, link.y() + dy),
                                Sprite.of("* ", scene.theme().gold.bold()));
                    }
                }
            }
        }
    }

    /** The word in wide letters, at whichever edge of the map is farther from the player. */
    private void banner(Canvas canvas) {
        Frame frame = scene.frame;
        List<String> lines = List.of(
                "",
                String.join(" ", English.upper(cast.word()).split("", 0)),
                Narrator.praise(points) + " +" + points,
                "");
        int width = Math.max(lines.get(1).length(), lines.get(2).length()) + 8;
        int left = frame.left + (frame.mapWidth - width) / 2;
        boolean playerIsHigh = frame.screenY(scene.view().plane(), scene.view().player()) < frame.top + frame.rows / 2;
        int top = playerIsHigh ? frame.logTop() - lines.size() : frame.top;
        Style style = ThreadPainter.lent(scene.theme());
        canvas.fill(left, top, width, lines.size(), ' ', style);
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(left + (width - lines.get(i).length()) / 2, top + i, lines.get(i), style);
        }
    }
}
