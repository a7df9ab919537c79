package keyward.cli.play;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lines to print once the screen has closed. Any thread may add one, and each is printed once. */
final class Warnings {
    private final Set<String> lines = new LinkedHashSet<>();
    private boolean unsaved;

    synchronized void add(String line) {
        lines.add(line);
    }

    synchronized void unsaved(String reason) {
        add("The run was not saved. " + reason);
        unsaved = true;
    }

    synchronized boolean anyUnsaved() {
        return unsaved;
    }

    synchronized List<String> lines() {
        return List.copyOf(lines);
    }
}
