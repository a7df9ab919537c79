package keyward.cli.floors;

import java.io.PrintStream;
import keyward.cli.common.Environment;
import keyward.ui.terminal.Capabilities;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/** A progress bar on standard error, for a job that lasts long enough to want one, and only on a terminal. */
final class Progress {
    private static final long QUIET_NANOS = 500_000_000;
    private static final int BAR_WIDTH = 20;

    private final PrintStream err;
    private final long start = System.nanoTime();
    private boolean allowed;
    private boolean asked;
    private String shown = "";

    Progress(Environment environment) {
        err = environment.err();
        allowed = Capabilities.from(environment.variables()).fullScreen();
    }

    void show(long done, long total) {
        long elapsed = System.nanoTime() - start;
        if (elapsed < QUIET_NANOS || done == 0 || !onTerminal()) {
            return;
        }
        double share = (double) done / total;
        int filled = (int) (BAR_WIDTH * share);
        long seconds = (long) Math.ceil(elapsed / 1e9 * (1 - share) / share);
        String left = seconds < 120 ? seconds + " s" : seconds / 60 + " min";
        String bar = "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + (int) (100 * share) + "%, "
                + left + " left";
        if (!bar.equals(shown)) {
            err.print("\r" + bar + " ".repeat(Math.max(0, shown.length() - bar.length())));
            shown = bar;
        }
    }

    void clear() {
        if (!shown.isEmpty()) {
            err.print("\r" + " ".repeat(shown.length()) + "\r");
            shown = "";
        }
    }

    /** Asking loads a native library, which a short job should not wait for. */
    private boolean onTerminal() {
        if (allowed && !asked) {
            asked = true;
            try {
                allowed = new JniTerminalProvider().isSystemStream(SystemStream.Error);
            } catch (LinkageError | RuntimeException noLibraryForThisPlatform) {
                allowed = false;
            }
        }
        return allowed;
    }
}
