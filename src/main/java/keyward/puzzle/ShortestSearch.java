package keyward.puzzle;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Distances;
import keyward.rules.Floor;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import org.jspecify.annotations.Nullable;

/**
 * An exact search for the fewest turns in which a floor can be left unhurt. It is A* through {@link Game#play}, and goes
 * on until nothing could tie, so that it can count the solutions. It never drops a letter or goes upstairs.
 */
public final class ShortestSearch {
    public static final int MEMORY_MEGABYTES = 256;

    // What a position and a way into it keep alive, as a generous estimate. The puzzle benchmark reports the real peak.
    private static final int POSITION_BYTES = 700;
    private static final int MONSTER_BYTES = 48;
    private static final int WAY_BYTES = 160;

    /** Commands that are refused or hurt keep nothing, so this is what bounds the time spent on them. */
    private static final int TRIES_PER_POSITION = 20;

    /** When a search gives up: at whichever of the two it reaches first. */
    public record Limit(int positions, long bytes) {
        public static final Limit FULL = positions(Integer.MAX_VALUE);

        /** For a player who is waiting. */
        public static final Limit QUICK = positions(100_000);

        public static Limit positions(int positions) {
            return new Limit(positions, (long) MEMORY_MEGABYTES << 20);
        }
    }

    private final Game start;
    private final @Nullable Spellbook spellbook;
    private final Limit limit;
    private final Walk walk;
    private final Map<Position, Node> nodes = new HashMap<>();
    private final Node goal = new Node();

    /** The nodes yet to be tried, by the fewest turns that a solution through them could take. */
    private final TreeMap<Integer, Deque<Node>> open = new TreeMap<>();

    private final long bytesPerPosition;
    private long bytes;
    private long tries;

    private ShortestSearch(Game start, @Nullable Spellbook spellbook, Limit limit) {
        this.start = start;
        this.spellbook = spellbook;
        this.limit = limit;
        Floor floor = start.floor();
        walk = new Walk(floor);
        // Under fog, a position may also keep its own map of the tiles seen, at a bit each.
        bytesPerPosition =
                (long) POSITION_BYTES + (floor.puzzle() ? 0 : floor.grid().tileLimit() / Byte.SIZE);
    }

    /** A game of one floor alone, as it would start if it were the first. */
    public static Game alone(Level level, Difficulty difficulty) {
        return Game.start(Dungeon.of(null, difficulty, null, List.of(level)));
    }

    /** Searches on from a game that is being played, with moves, boons, true words and common words. */
    public static Shortest withWords(Game start, Spellbook spellbook, Limit limit) {
        return new ShortestSearch(start, spellbook, limit).run();
    }

    public static Shortest withoutWords(Game start, Limit limit) {
        return new ShortestSearch(start, null, limit).run();
    }

    private Shortest run() {
        Node root = node(start);
        reach(root, start, 0);
        while (!open.isEmpty() && open.firstKey() <= goal.turns) {
            int least = open.firstKey();
            Deque<Node> waiting = open.firstEntry().getValue();
            while (!waiting.isEmpty()) {
                Shortest.Result stop = expand(waiting.remove());
                if (stop != null) {
                    return unsolved(stop, least);
                }
            }
            open.remove(least);
        }
        if (goal.way == null) {
            return unsolved(Shortest.Result.IMPOSSIBLE, 0);
        }
        Routes routes = new Routes(root, goal);
        return new Shortest(Shortest.Result.SOLVED, goal.turns, routes.plainest(start), routes.count(), nodes.size());
    }

    private Shortest unsolved(Shortest.Result result, int turns) {
        return new Shortest(result, turns, List.of(), BigInteger.ZERO, nodes.size());
    }

    /** Tries each command in a node. Gives the reason to stop, if there is one. */
    private Shortest.@Nullable Result expand(Node node) {
        Game game = node.game;
        if (game == null) {
            // It was queued again by a quicker way, and has been tried since.
            return null;
        }
        node.game = null;
        List<Command> commands = Choices.wordless(game);
        if (spellbook != null && game.offer().isEmpty() && !Choices.addWords(game, spellbook, commands)) {
            return Shortest.Result.TOO_CROWDED;
        }
        for (Command command : commands) {
            if (bytes > limit.bytes()) {
                return Shortest.Result.OUT_OF_MEMORY;
            }
            long mostPositions = Math.min(limit.positions(), limit.bytes() / (bytesPerPosition + monsterBytes(game)));
            if (nodes.size() > limit.positions() || ++tries > TRIES_PER_POSITION * mostPositions) {
                return Shortest.Result.OUT_OF_BUDGET;
            }
            if (game.play(command) instanceof Turn turn && unhurt(turn)) {
                follow(node, turn);
            }
        }
        return null;
    }

    static boolean unhurt(Turn turn) {
        return turn.after().visits().get(turn.before().depth() - 1).damage()
                        == turn.before().visit().damage()
                && turn.after().status() != Status.DEAD;
    }

    private void follow(Node from, Turn turn) {
        Game after = turn.after();
        int turns = after.turn() - start.turn();
        boolean out = after.depth() != start.depth() || after.state().escaped();
        if (turns + (out ? 0 : walk.leastTurns(after)) > Math.min(goal.turns, Distances.UNREACHED - 1)) {
            return;
        }
        Node node = out ? goal : node(after);
        if (turns < node.turns && out) {
            goal.turns = turns;
            goal.way = null;
        } else if (turns < node.turns) {
            reach(node, after, turns);
        }
        if (turns == node.turns && !repeats(node.way, from, turn.command())) {
            node.way = new Node.Way(from, turn.command(), node.way);
            bytes += WAY_BYTES;
        }
    }

    /** Whether a command is a word that has just led to the same node along another thread. */
    private static boolean repeats(Node.@Nullable Way latest, Node from, Command command) {
        return latest != null
                && latest.from == from
                && command instanceof Command.Cast cast
                && latest.command instanceof Command.Cast earlier
                && earlier.word().equals(cast.word());
    }

    private Node node(Game game) {
        Position position = Position.of(game);
        return nodes.computeIfAbsent(spellbook == null ? position.withoutLetters() : position, unused -> {
            bytes += bytesPerPosition + monsterBytes(game);
            return new Node();
        });
    }

    private static long monsterBytes(Game game) {
        return (long) MONSTER_BYTES * game.state().monsters().size();
    }

    /** Notes the quickest way yet to a node, and queues it. */
    private void reach(Node node, Game game, int turns) {
        node.turns = turns;
        node.way = null;
        node.game = game;
        open.computeIfAbsent(turns + walk.leastTurns(game), unused -> new ArrayDeque<>())
                .add(node);
    }
}
