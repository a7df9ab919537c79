package keyward.ui.terminal;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jline.utils.Signals;

/** The signal handlers of an open display. A signal that the system lacks is passed over. */
final class SignalTraps {
    private final Map<String, Object> replaced = new HashMap<>();

    void trap(String signal, Runnable action) {
        Object previous = Signals.register(signal, action);
        if (previous != null) {
            replaced.put(signal, previous);
        }
    }

    void release() {
        for (Map.Entry<String, Object> entry : replaced.entrySet()) {
            Signals.unregister(entry.getKey(), entry.getValue());
        }
    }

    /**
     * Stops this process, or its whole job as Ctrl-Z does, and returns when it is continued. With no shell to continue
     * it, the system drops the signal and this returns at once. Neither Java nor JLine can send a signal, hence sh.
     */
    static void stop(boolean wholeJob) throws IOException {
        long target = wholeJob ? 0 : ProcessHandle.current().pid();
        Object handler = Signals.registerDefault("TSTP");
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -TSTP " + target)
                    .start()
                    .onExit()
                    .join();
        } finally {
            Signals.unregister("TSTP", handler);
        }
    }
}
