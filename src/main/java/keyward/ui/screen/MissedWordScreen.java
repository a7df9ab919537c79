package keyward.ui.screen;

import keyward.run.Command;
import keyward.run.MissedWord;
import keyward.ui.Forecast;

/** Shows a word that the player missed, on the map as it stood, until a key is pressed. */
final class MissedWordScreen {
    private MissedWordScreen() {}

    static void show(Window window, Scene present, MissedWord missed) {
        Theme theme = present.theme();
        Scene scene = new Scene(theme, present.keymap, present.mode, missed.game());
        scene.keys = "Looking back";
        Command.Cast cast = missed.option().command();
        int length = cast.word().length();
        ThreadPainter thread = new ThreadPainter(theme, missed.game(), cast.word(), cast.thread());
        do {
            window.await(canvas -> {
                thread.paint(
                        scene.paint(canvas, false),
                        length,
                        missed.option().step().events());
                int end = thread.write(
                        canvas,
                        scene.line(canvas, 0, "The word that you missed: ", theme.bright),
                        scene.lineY(0),
                        length);
                canvas.text(end + 2, scene.lineY(0), missed.option().points() + " points", theme.gold.bold());
                scene.line(canvas, 1, "It " + Forecast.effect(missed.option().step()) + ".", theme.text);
                scene.line(canvas, 2, "Any key goes on.", theme.quiet);
                canvas.hideCursor();
            });
        } while (window.surelyHeld());
    }
}
