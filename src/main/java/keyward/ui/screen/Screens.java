package keyward.ui.screen;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import keyward.run.Command;
import keyward.run.Recording;
import keyward.ui.Host;
import keyward.ui.Keymap;
import keyward.ui.OpenRun;
import keyward.ui.Settings;
import keyward.ui.terminal.Canvas;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.ColourDepth;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.Painter;
import org.jspecify.annotations.Nullable;

/** The ways into the full-screen game. */
public final class Screens {
    private Screens() {}

    /** What was detected, with the player's settings laid over it. Open the display with this. */
    public static Capabilities capabilities(Settings settings, Capabilities detected) {
        ColourDepth colours = switch (settings.get(Settings.Setting.COLOURS)) {
            case "truecolor" -> ColourDepth.TRUECOLOR;
            case "256" -> ColourDepth.ANSI256;
            case "16" -> ColourDepth.ANSI16;
            case "none" -> ColourDepth.NONE;
            default -> detected.colours();
        };
        String glyphs = settings.get(Settings.Setting.GLYPHS);
        return detected.withColours(colours)
                .withUnicode(glyphs.equals("auto") ? detected.unicode() : glyphs.equals("unicode"));
    }

    /** Shows the title, and then plays as {@link #play} does. Returns null if the player leaves without a run. */
    public static @Nullable OpenRun welcome(Display display, Capabilities detected, Host host) {
        Window window = new Window(display);
        OpenRun first = new TitleScreen(
                        window, host, new Theme(host.settings(), capabilities(host.settings(), detected)))
                .ask();
        return first == null ? null : play(window, detected, host, first);
    }

    /** Plays a run, and any that the player goes on to, closing each. Returns the last. */
    public static OpenRun play(Display display, Capabilities detected, Host host, OpenRun first) {
        return play(new Window(display), detected, host, first);
    }

    private static OpenRun play(Window window, Capabilities detected, Host host, OpenRun first) {
        Capabilities capabilities = capabilities(host.settings(), detected);
        OpenRun openRun = first;
        while (true) {
            OpenRun next;
            try {
                next = new PlayScreen(window, host, openRun, capabilities).play();
            } finally {
                openRun.close();
            }
            if (next == null) {
                return openRun;
            }
            openRun = next;
        }
    }

    /** Shows a recording. With {@code live}, it keeps up as the recording grows and shows that status line. */
    public static void replay(
            Display display,
            Capabilities detected,
            Settings settings,
            Keymap keymap,
            Recording recording,
            @Nullable Supplier<String> live) {
        Theme theme = new Theme(settings, capabilities(settings, detected));
        new ReplayScreen(new Window(display), theme, keymap, recording, live).watch();
    }

    /** Gives the ANSI text of each 80x24 frame of a recording: the start, then one for every turn. */
    public static void film(Recording recording, Consumer<String> frames) {
        Scene scene = new Scene(
                new Theme(Settings.DEFAULT, Capabilities.FULL),
                Keymap.of(Map.of()),
                recording.mode(),
                recording.start());
        scene.keys = "Keyward";
        Canvas canvas = new Canvas(80, 24);
        Painter painter = new Painter(Capabilities.FULL);
        for (int played = 0; played <= recording.length(); played++) {
            if (played > 0) {
                scene.log.age();
                scene.advance(recording.turn(played - 1));
            }
            MapPainter map = scene.paint(canvas, false);
            // The frame before a cast shows the word on its thread.
            if (played < recording.length()
                    && recording.turn(played).command() instanceof Command.Cast cast
                    && !cast.thread().isEmpty()) {
                new ThreadPainter(scene.theme(), scene.game(), cast.word(), cast.thread())
                        .paint(map, cast.word().length(), recording.turn(played).events());
            }
            frames.accept(painter.paint(canvas));
        }
    }
}
