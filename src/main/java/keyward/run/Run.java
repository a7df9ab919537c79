package keyward.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A run being played: the current game, and its latest turns for undo and for looking back after a death. */
public final class Run {
    /** How many turns are kept, and so how far back undo reaches. */
    public static final int REACH = 100;

    private volatile Mode mode;
    private final Deque<Turn> recent = new ArrayDeque<>();
    private Game game;

    public Run(Mode mode, Game game) {
        this.mode = mode;
        this.game = game;
    }

    public Mode mode() {
        return mode;
    }

    /** Marks the run for good. */
    public synchronized void mark(Mark mark) {
        mode = mode.with(mark);
    }

    public Game game() {
        return game;
    }

    /** The latest turns that have not been undone, oldest first. */
    public List<Turn> recent() {
        return List.copyOf(recent);
    }

    public Outcome play(Command command) {
        Outcome outcome = command == Command.Simple.UNDO && mode.practice() ? undo() : game.play(command);
        if (outcome instanceof Turn turn) {
            adopt(turn);
        }
        return outcome;
    }

    /** Goes on to the end of a turn that was played earlier, without playing it again. */
    public void adopt(Turn turn) {
        game = turn.after();
        if (turn.command() == Command.Simple.UNDO) {
            recent.pollLast();
            return;
        }
        recent.addLast(turn);
        if (recent.size() > REACH) {
            recent.removeFirst();
        }
    }

    private Outcome undo() {
        Turn last = recent.peekLast();
        return last == null
                ? Refusal.NOTHING_TO_UNDO
                : new Turn(game, Command.Simple.UNDO, last.before(), List.of(), List.of());
    }
}
