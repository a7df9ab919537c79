package keyward.ui.json;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keyward.random.Seed;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import keyward.ui.plain.Answer;
import keyward.ui.plain.Conversation;
import keyward.ui.plain.PuzzleTalk;
import org.jspecify.annotations.Nullable;

/** Reads plain mode's commands and {@code new SEED}. It prints one object at the start and one for each line read. */
public final class JsonMode {
    /** Starts another run on the terms of the first. */
    public interface Starter {
        /** With no seed it takes a fresh one. */
        OpenRun start(@Nullable Seed seed) throws Host.Unavailable;
    }

    
    private final Starter starter;
    private final PrintWriter out;
    private final StateWriter writer = new StateWriter();

    /** Kept apart from the player's own hints, so that a program neither uses them up nor depends on them. */
    private final Set<String> introduced = new HashSet<>();

    private final PuzzleTalk talk;

    private JsonMode(Host host, OpenRun first, Starter starter, PrintWriter out) {
        
        this.starter = starter;
        this.out = out;
        talk = new PuzzleTalk(host, first, introduced::add);
    }

    /** Plays until {@code quit} or the end of input, closing each run as it is left. */
    public static void play(Host host, OpenRun first, Starter starter, BufferedReader in, PrintWriter out) {
        JsonMode mode = new JsonMode(host, first, starter, out);
        try {
            mode.converse(in);
        } catch (IOException e) {
            // Input that has gone is the end of input.
        } finally {
            mode.openRun().close();
        }
    }

    private OpenRun openRun() {
        return talk.openRun();
    }

    private void converse(BufferedReader in) throws IOException {
        print(Answer.of(talk.greet()));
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
            String seed = Conversation.newSeed(line);
            print(seed == null ? talk.hear(line) : start(seed));
        }
    }

    private Answer start(String seed) {
        OpenRun old = openRun();
        if (old.trouble() != null) {
            // There may be room on the disk by now, and this tries again.
            old.begin();
        }
        if (old.trouble() != null) {
            return Answer.error("A new run would lose this one, which is not saved: " + old.trouble());
        }
        OpenRun next;
try {
next = starter.start(seed.isEmpty() ? null : Seed.parse(seed));
} catch (Host.Unavailable | IllegalArgumentException e) {
            return Answer.error(English.capital(String.valueOf(e.getMessage())));
        }
        
        introduced.clear();
        return Answer.of(talk.moveTo(next));
    }

    private void print(Answer answer) throws IOException {
        out.write(writer.line(talk.conversation(), answer));
    }
}
