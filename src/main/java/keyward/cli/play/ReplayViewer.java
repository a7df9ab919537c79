package keyward.cli.play;

import java.io.PrintWriter;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import keyward.cli.common.Environment;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.disk.RecordingFollower;
import keyward.storage.format.History;
import keyward.storage.format.ReplayCheck;
import keyward.ui.Keymap;
import keyward.ui.Settings;
import keyward.ui.Summary;
import keyward.ui.plain.Plain;
import keyward.ui.screen.Screens;
import keyward.ui.terminal.Capabilities;
import keyward.ui.terminal.Display;
import keyward.ui.terminal.NoTerminalException;
import org.jspecify.annotations.Nullable;

/** Shows a recording: on the full screen if there is one, and otherwise as a line of text a turn. */
final class ReplayViewer {
    private final Environment environment;
    private final Capabilities detected;
    private final Settings settings;
    private final Keymap keymap;
    private final PrintWriter out;
    private final boolean plain;
    private final boolean piped;
    private volatile String news = "waiting for the next turn";
    private int told;

    ReplayViewer(Environment environment, boolean plain, boolean piped) throws BadFileException {
        this.environment = environment;
        detected = Capabilities.from(environment.variables());
        settings = environment.config().settings().read(Settings::of, environment.err()::println);
        keymap = environment.config().keys(Keymap::of);
        out = environment.writer();
        this.plain = plain;
        this.piped = piped;
    }

    void watch(History history) {
        try (Display display = display()) {
            if (display != null) {
                show(display, history, null);
                return;
            }
        }
        Plain.describe(history.start()).forEach(out::println);
        tell(history);
        out.flush();
    }

    /** Follows until the recording ends or diverges, or the watcher leaves. It prints and returns what it found. */
    ReplayCheck follow(RecordingFollower follower) throws BadFileException {
        History history = follower.history();
        ReplayCheck check = ReplayCheck.of(history);
        try (Display display = display()) {
            if (display == null) {
                Plain.describe(history.start()).forEach(out::println);
                do {
                    tell(history);
                } while (!out.checkError() && !check.diverged() && follower.await());
            } else {
                FutureTask<ReplayCheck> reader = Background.start("follow", () -> keepUp(follower, check, display));
                show(display, history, () -> news);
                if (reader.isDone()) {
                    Background.await(reader, BadFileException.class);
                }
            }
        }
        out.println(check.finding());
        ShowCommand.standing(history).forEach(out::println);
        out.flush();
        return check;
    }

    private ReplayCheck keepUp(RecordingFollower follower, ReplayCheck check, Display display) throws BadFileException {
        try {
            do {
                news = check.passed() ? "in step with the player" : check.finding();
                display.wake();
            } while (follower.await());
            news = check.passed() ? "The recording has ended, in step. Esc leaves." : check.finding();
            return check;
        } catch (BadFileException e) {
            news = "The recording is damaged. Esc leaves and says how.";
            throw e;
        } finally {
            display.wake();
        }
    }

    private void tell(History history) {
        for (; told < history.length(); told++) {
            Turn turn = history.turn(told);
            out.println(Plain.recount(turn));
            if (turn.after().status() != Status.PLAYING) {
                out.println(Summary.fate(turn.after()));
            }
        }
    }

    private void show(Display display, History history, @Nullable Supplier<String> live) {
        Screens.replay(display, detected, settings, keymap, history, live);
    }

    private @Nullable Display display() {
        try {
            return plain ? null : Launch.openDisplay(environment, settings, detected, piped);
        } catch (NoTerminalException e) {
            return null;
        }
    }
}
