package keyward.ui.plain;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Kind;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.ui.Dangers;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.Narrator;
import keyward.ui.OpenRun;

/** Plain mode: reads a command a line, and answers in sentences. */
public final class Plain {

    /** A script may go on sending moves after its run has ended. So many refusals in a row are spoken. */
    private static final int FUTILE_ANSWERED = 10;

    /** After so many the game leaves, or a script that sends moves until it does would never stop. */
    private static final int MOST_FUTILE = 10_000;

    private Plain() {}

    /** Plays until the player quits or the input ends, closing each run as it is left. */
    public static void play(Host host, OpenRun first, RunSeries.Starter starter, BufferedReader in, PrintWriter out) {
        RunSeries runs = new RunSeries(host, first, starter, () -> host::firstTime);
        try {
            converse(runs, in, out);
        } catch (IOException e) {
            // A terminal that has gone is the end of input.
        } finally {
            runs.openRun().close();
            out.flush();
        }
    }

    /** Everything that the player knows at one moment. */
    public static List<String> describe(Game game) {
        return Report.whole(game, new Dangers(game), new Watch());
    }

    /** What happened in one turn. */
    public static List<String> narrate(Turn turn) {
        List<String> lines = new ArrayList<>();
        List<Kind> missed = new ArrayList<>();
        for (Event event : turn.events()) {
            if (event instanceof Event.Released shot
                    && turn.events().stream().noneMatch(other -> doneBy(other, shot.kind()))) {
                missed.add(shot.kind());
            }
        }
        if (!missed.isEmpty() && turn.after().status() != Status.DEAD) {
            lines.add("You avoid " + English.crowd(missed) + ".");
        }
        Narrator.tell(turn).forEach(message -> lines.add(Report.spoken(message.text())));
        return lines;
    }

    /** A past turn on one line: its number, its command and what happened. */
    public static String recount(Turn turn) {
        // A cast's thread is written as coordinates, which are no use to hear.
        String command = turn.command() instanceof Command.Cast cast
                ? "cast " + cast.word()
                : turn.command().text();
        return ("Turn " + turn.after().turn() + ": " + command + ". " + String.join(" ", narrate(turn))).strip();
    }

    /** Whether an event is an attack by a kind landing on somebody. */
    private static boolean doneBy(Event event, Kind kind) {
        return event instanceof Event.Attack attack
                && attack.cause() instanceof Cause.ByMonster by
                && by.kind().equals(kind);
    }

    private static void converse(RunSeries runs, BufferedReader in, PrintWriter out) throws IOException {
        runs.greet().lines().forEach(out::println);
        int futile = 0;
        // Asking the writer for its errors also flushes it.

        while (!out.checkError() && futile < MOST_FUTILE) {
            String line = in.readLine();
            if (line == null || Conversation.quits(line)) {
                return;
            }
            Answer answer = runs.hear(line);
            Game game = runs.openRun().run().game();
            futile = answer.error() != null && game.status() != Status.PLAYING ? futile + 1 : 0;
            if (futile <= FUTILE_ANSWERED) {
                answer.lines().forEach(out::println);
            }
        }
    }
}
