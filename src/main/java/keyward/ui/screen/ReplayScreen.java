package keyward.ui.screen;

import java.util.function.Supplier;
import keyward.run.Recording;
import keyward.ui.Control;
import keyward.ui.Keymap;
import keyward.ui.terminal.Canvas;
import org.jspecify.annotations.Nullable;

/** Watches a recording, with pause, steps both ways, speed and jumps between floors. */
final class ReplayScreen {
    private static final int[] TURNS_A_SECOND = {1, 2, 4, 8, 16, 32, 64};
    private static final int LOGGED_TURNS = 8;
    private static final int FASTEST_WITH_CASTS = 8;

    private final Window window;
    private final Recording recording;
    private final @Nullable Supplier<String> live;
    private final Scene scene;
    private int played;
    private int speed = 2;
    private boolean paused;

    ReplayScreen(Window window, Theme theme, Keymap keymap, Recording recording, @Nullable Supplier<String> live) {
        this.window = window;
        this.recording = recording;
        this.live = live;
        scene = new Scene(theme, keymap, recording.mode(), recording.start());
        scene.keys = "Replay";
    }

    /** Starts after so many turns. */
    ReplayScreen from(int turns) {
        seek(turns);
        return this;
    }

    void watch() {
        while (!window.closing()) {
            if (live != null && !paused && played < recording.length()) {
                if (scene.theme().animated && played == recording.length() - 1) {
                    CastShow.play(window, scene, recording.turn(played));
                }
                seek(recording.length());
            }
            window.show(this::paint);
            if (!paused && played < recording.length() && window.peek(1000 / TURNS_A_SECOND[speed]) == null) {
                if (scene.theme().animated && TURNS_A_SECOND[speed] <= FASTEST_WITH_CASTS) {
                    CastShow.play(window, scene, recording.turn(played));
                }
                seek(played + 1);
                continue;
            }
            String key = Window.key(window.next(this::paint));
            if (key.equals("esc") || scene.keymap.control(key) == Control.QUIT) {
                return;
            }
            obey(key);
        }
    }

    private void obey(String key) {
        Control control = scene.keymap.control(key);
        int depth = scene.game().depth();
        if (key.length() == 1 && key.charAt(0) >= '0' && key.charAt(0) <= '9') {
            jump(key.equals("0") ? 10 : key.charAt(0) - '0');
        } else if (control == Control.EAST || control == Control.WEST) {
            paused = true;
            seek(played + (control == Control.EAST ? 1 : -1));
        } else if (control == Control.NORTH || control == Control.SOUTH) {
            jump(Math.max(1, depth + (control == Control.SOUTH ? 1 : -1)));
        }
        switch (key) {
            case "space" -> paused = !paused;
            case "+", "=" -> speed = Math.min(TURNS_A_SECOND.length - 1, speed + 1);
            case "-" -> speed = Math.max(0, speed - 1);
            case "home" -> seek(0);
            case "end" -> seek(recording.length());
            default -> {}
        }
    }

    /** Goes to the first arrival on a floor, if the recording gets there. */
    private void jump(int depth) {
        for (int turns = 0; turns <= recording.length(); turns++) {
            if (recording.after(turns).depth() == depth) {
                paused |= live != null;
                seek(turns);
                return;
            }
        }
    }

    private void seek(int turns) {
        int target = Math.max(0, Math.min(recording.length(), turns));
        if (target < played || target > played + LOGGED_TURNS) {
            played = Math.max(0, target - LOGGED_TURNS);
            scene.log.clear();
            scene.show(recording.after(played));
        }
        for (; played < target; played++) {
            scene.log.age();
            scene.advance(recording.turn(played));
        }
    }

    private void paint(Canvas canvas) {
        scene.paint(canvas, false);
        String state = paused
                ? "paused"
                : live != null ? "live" : played == recording.length() ? "the end" : TURNS_A_SECOND[speed] + "/s";
        String arrows = scene.theme().glyph("←→ step  ↑↓ floor", "arrows step, floor");
        String keys = live != null && !paused ? live.get() : "Space pause  " + arrows + "  +- speed  Esc leaves";
        scene.line(canvas, 0, played + "/" + recording.length() + " " + state + "   " + keys, scene.theme().hint);
    }
}
