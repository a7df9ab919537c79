package keyward.ui.json;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.plain.Answer;
import keyward.ui.plain.Conversation;
import keyward.ui.plain.RunSeries;

/** Reads plain mode's commands. It prints one object at the start and one for each line read. */
public final class JsonMode {
    private final PrintWriter out;
    private final StateWriter writer = new StateWriter();
    private final RunSeries runs;

    private JsonMode(Host host, OpenRun first, RunSeries.Starter starter, PrintWriter out) {
        this.out = out;
        // Each run has hints of its own, so that a program neither uses up the player's nor depends on them.
        runs = new RunSeries(host, first, starter, () -> new HashSet<String>()::add);
    }

    /** Plays until {@code quit} or the end of input, closing each run as it is left. */
    public static void play(Host host, OpenRun first, RunSeries.Starter starter, BufferedReader in, PrintWriter out) {
        JsonMode mode = new JsonMode(host, first, starter, out);
        try {
            mode.converse(in);
        } catch (IOException e) {
            // Input that has gone is the end of input.
        } finally {
            mode.runs.openRun().close();
        }
    }

    private void converse(BufferedReader in) throws IOException {
        print(runs.greet());
        // Asking the writer for its errors also flushes it.
        while (!out.checkError()) {
            String line = in.readLine();
            if (line == null) {
                return;
            }
            if (Conversation.quits(line)) {
                print(Answer.of(List.of()));
                out.flush();
                return;
            }
            print(runs.hear(line));
        }
    }

    private void print(Answer answer) throws IOException {
        out.write(writer.line(runs.conversation(), answer));
    }
}
