package keyward.puzzle;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/** Counts the routes from a search's start to its goal, and picks the plainest, by working back from the goal. */
final class Routes {
    private static final int BOON_EFFORT = 100;
    private static final int WORD_EFFORT = 1000;

    /** What lies between one node and the goal. */
    private static final class Ahead {
        int waysUncounted;
        BigInteger routes = BigInteger.ZERO;
        long effort = Long.MAX_VALUE;

        @Nullable
        Command command;

        @Nullable
        Ahead next;
    }

    private final Ahead first;

    Routes(Node start, Node goal) {
        IdentityHashMap<Node, Ahead> known = new IdentityHashMap<>();
        Function<Node, Ahead> ahead = node -> known.computeIfAbsent(node, unused -> new Ahead());
        Deque<Node> waiting = new ArrayDeque<>(List.of(goal));
        while (!waiting.isEmpty()) {
            for (Node.Way way = waiting.remove().way; way != null; way = way.other) {
                if (ahead.apply(way.from).waysUncounted++ == 0) {
                    waiting.add(way.from);
                }
            }
        }

        // A command that takes no turn uses up a word, a boon or a choice, so the ways form no loop.
        ahead.apply(goal).routes = BigInteger.ONE;
        ahead.apply(goal).effort = 0;
        waiting.add(goal);
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            for (Node.Way way = node.way; way != null; way = way.other) {
                Ahead before = ahead.apply(way.from);
                extend(before, way.command, ahead.apply(node));
                if (--before.waysUncounted == 0) {
                    waiting.add(way.from);
                }
            }
        }
        first = ahead.apply(start);
    }

    private static void extend(Ahead before, Command command, Ahead after) {
        before.routes = before.routes.add(after.routes);
        long effort = after.effort
                + (command instanceof Command.Cast cast
                        ? WORD_EFFORT + cast.word().length()
                        : command instanceof Command.Go ? 0 : BOON_EFFORT);
        if (effort < before.effort) {
            before.effort = effort;
            before.command = command;
            before.next = after;
        }
    }

    BigInteger count() {
        return first.routes;
    }

    /** The route with the fewest and shortest words, played out from the start. */
    List<Turn> plainest(Game start) {
        List<Turn> turns = new ArrayList<>();
        Game game = start;
        for (Ahead at = first; at.command != null; at = Objects.requireNonNull(at.next)) {
            Turn turn = (Turn) game.play(at.command);
            turns.add(turn);
            game = turn.after();
        }
        return turns;
    }
}
