package keyward.ui.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import keyward.random.Seed;
import keyward.run.Status;
import keyward.ui.English;
import keyward.ui.Host;
import keyward.ui.OpenRun;
import org.jspecify.annotations.Nullable;

/** One run after another, under plain or JSON mode. It obeys the lines that change runs, and passes on the rest. */
public final class RunSeries {
    /** Starts another run on the terms of the first. */
    public interface Starter {
        /** With no seed it takes a fresh one. */
        OpenRun start(@Nullable Seed seed) throws Host.Unavailable;
    }

    /** Opens the run to go on in. */
    interface Opener {
        OpenRun open() throws Host.Unavailable;
    }

    private final Host host;
    private final PuzzleCommands puzzles;
    private final Starter starter;
    private final Supplier<Predicate<String>> firstTimes;
    private Conversation conversation;

    /** {@code firstTimes} is asked as each run starts, for the test of whether a rule has yet to be told. */
    public RunSeries(Host host, OpenRun first, Starter starter, Supplier<Predicate<String>> firstTimes) {
        this.host = host;
        this.starter = starter;
        this.firstTimes = firstTimes;
        puzzles = new PuzzleCommands(host, this);
        conversation = new Conversation(host, first, firstTimes.get());
    }

    public Conversation conversation() {
        return conversation;
    }

    public OpenRun openRun() {
        return conversation.session().openRun();
    }

    /** Begins the present run, and gives its first words. */
    public Answer greet() {
        List<String> lines = new ArrayList<>(conversation.greeting());
        openRun().begin();
        lines.addAll(conversation.trouble());
        return Answer.of(lines);
    }

    public Answer hear(String line) {
        List<String> reloaded = puzzles.reload();
        Answer answer = obey(line);
        if (reloaded.isEmpty()) {
            return answer;
        }
        List<String> lines = new ArrayList<>(reloaded);
        lines.addAll(answer.lines());
        return new Answer(lines, answer.error(), answer.words(), answer.preview());
    }

    private Answer obey(String line) {
        String[] words = Phrase.split(line);
        if (words[0].equalsIgnoreCase("new")) {
            return leaveFor(() -> starter.start(words[1].isEmpty() ? null : Seed.parse(words[1])));
        }
        Phrase phrase = Phrase.of(line);
        if (PuzzleCommands.obeys(phrase)) {
            return puzzles.obey(phrase);
        }
        // In a puzzle, restart is a move, which puts only that floor back.
        boolean restarts = phrase.equals(new Phrase("restart", ""))
                && !conversation.session().game().floor().puzzle();
        return restarts ? leaveFor(() -> host.restart(openRun())) : conversation.hear(line);
    }

    /** Goes on in another run, unless that would lose turns of this one. */
    Answer leaveFor(Opener next) {
        OpenRun old = openRun();
        if (old.trouble() != null) {
            // There may be room on the disk by now, and this tries again.
            old.begin();
        }
        if (old.trouble() != null) {
            return Answer.error("A new run would lose this one, which is not saved: " + old.trouble());
        }
        try {
            return moveTo(next.open());
        } catch (Host.Unavailable | IllegalArgumentException e) {
            return Answer.error(English.capital(String.valueOf(e.getMessage())));
        }
    }

    Answer moveTo(OpenRun next) {
        OpenRun old = openRun();
        conversation = new Conversation(host, next, firstTimes.get());
        List<String> lines = new ArrayList<>();
        if (old.run().game().status() == Status.PLAYING
                && !old.unplayed()
                && !old.name().isEmpty()) {
            lines.add("The run that you left is saved as " + old.name() + ".");
        }
        old.close();
        lines.addAll(greet().lines());
        return Answer.of(lines);
    }
}
