package keyward.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import keyward.grid.Move;
import keyward.grid.SeenTiles;
import keyward.grid.TileMap;
import keyward.random.Rng;
import keyward.rules.Action;
import keyward.rules.Floor;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;
import org.jspecify.annotations.Nullable;

/** One bot's play on one floor: where it wants to go, and which move it dares. */
public final class BotPlayer {
    /** After this many turns of getting nowhere it takes the hit, as a person would. */
    private static final int PATIENCE = 25;

    /** After this many, it sometimes tries another move first, to get out of step with what blocks it. */
    private static final int RESTLESS = 4;

    /** And after this many it starts afresh from where it stands, so that one setback does not leave it reckless. */
    private static final int RESIGNED = PATIENCE + 8;

    private static final int ROAMING_TURNS = 12;
    private static final int MAX_TURNS = 5000;

    private final Bot bot;
    private int balked;
    private int nearest = Integer.MAX_VALUE;
    private long milestone;
    private int bossHealth;
    private @Nullable SeenTiles imaginedFrom;
    private @Nullable Floor imagined;

    public BotPlayer(Bot bot) {
        this.bot = bot;
    }

    /** The turns after which a bot that is still on a floor counts as lost. */
    public static int turnLimit(TileMap plane) {
        return Math.min(MAX_TURNS, 100 + 2 * plane.width() * plane.height());
    }

    /** A move that is possible now. */
    public Move choose(View view) {
        Move wanted = wanted(view);
        if (bot.foresight == 0 || !view.threatened() || balked > PATIENCE) {
            return wanted;
        }
        Move best = wanted;
        int leastHarm = Integer.MAX_VALUE;
        for (Move move : byPreference(view, wanted)) {
            int harm = harm(view, move, leastHarm);
            if (harm < leastHarm) {
                best = move;
                leastHarm = harm;
            }
            if (harm == 0) {
                break;
            }
        }
        return best;
    }

    /** The harm that follows from a move with the best play this bot can see, or {@code bound} if it is no less. */
    public int harm(View view, Action action, int bound) {
        Step step = view.preview(action);
        if (step == null) {
            return bound;
        }
        int harm = step.harm();
        if (harm >= bound || bot.foresight < 2) {
            return Math.min(harm, bound);
        }
        Floor floor = imagine(view);
        Step whole = Rules.step(floor, view.seen(), action);
        return whole == null ? harm : harm + leastHarm(floor, view, whole.state(), bot.foresight - 1, bound - harm);
    }

    public int harm(View view, Move move, int bound) {
        return harm(view, Action.of(move), bound);
    }

    private static int leastHarm(Floor floor, View view, State state, int moves, int bound) {
        if (state.dead()) {
            return Math.min(bound, moves);
        }
        if (moves == 0 || state.escaped()) {
            return 0;
        }
        int least = bound;
        for (int i = 0; i < Move.ALL.size() && least > 0; i++) {
            Move move = Move.ALL.get(i);
            Step step = view.knows(view.plane().next(state.player(), move)) ? Rules.step(floor, state, move) : null;
            if (step != null && step.harm() < least) {
                least = step.harm() + leastHarm(floor, view, step.state(), moves - 1, least - step.harm());
            }
        }
        return least;
    }

    private Floor imagine(View view) {
        if (imagined == null || !view.knowledge().memory().equals(imaginedFrom)) {
            imaginedFrom = view.knowledge().memory();
            imagined = view.imagine();
        }
        return imagined;
    }

    /** Blows first, then the way it wants to go, then standing, then the rest in an order that varies. */
    private List<Move> byPreference(View view, Move wanted) {
        List<Move> moves = new ArrayList<>();
        for (Move move : Move.DIRECTIONS) {
            if (view.seen().monsterAt(view.plane().next(view.player(), move)) != null) {
                moves.add(move);
            }
        }
        int whim = (int) Rng.fold(view.player(), view.seen().turn());
        if (balked <= RESTLESS || (whim & 12) != 0) {
            addOnce(moves, wanted);
            addOnce(moves, Move.WAIT);
        }
        int first = whim & 3;
        for (int i = 0; i < Move.DIRECTIONS.size(); i++) {
            addOnce(moves, Move.DIRECTIONS.get((first + i) % Move.DIRECTIONS.size()));
        }
        addOnce(moves, Move.WAIT);
        return moves;
    }

    private static void addOnce(List<Move> moves, Move move) {
        if (!moves.contains(move)) {
            moves.add(move);
        }
    }

    private Move wanted(View view) {
        ShortestWalk trail = trail(view);
        trail = trail == null && view.seen().bosses() > 0 ? roam(view) : trail;
        if (trail == null) {
            return Move.WAIT;
        }
        long reached = milestone(view);
        boolean progress = reached != milestone || trail.length() < nearest || balked >= RESIGNED;
        balked = progress ? 0 : balked + 1;
        nearest = progress ? trail.length() : nearest;
        milestone = reached;
        Move move = trail.firstMove();
        boolean blow = view.seen().monsterAt(view.plane().next(view.player(), move)) != null;
        return blow && view.preview(move) == null ? Move.WAIT : move;
    }

    /** With the floor explored and a boss still out of sight, it makes for one place after another. */
    private static @Nullable ShortestWalk roam(View view) {
        TileMap plane = view.plane();
        Rng rng = new Rng(view.seen().turn() / ROAMING_TURNS);
        int place = plane.tile(rng.between(1, plane.width()), rng.between(1, plane.height()));
        return ShortestWalk.toNearest(
                view, tile -> tile != view.player() && plane.span(tile, place) <= 2, tile -> false);
    }

    /** Changes when the bot sees new ground, takes the key or wounds a boss. */
    private long milestone(View view) {
        int inView = view.seen().monsters().stream()
                .filter(monster -> monster.kind().boss())
                .mapToInt(Monster::health)
                .sum();
        bossHealth = inView > 0 ? inView : bossHealth;
        State seen = view.seen();
        return Rng.fold(
                view.knowledge().memory().hash(), 4L * bossHealth + 2L * seen.bosses() + (seen.hasKey() ? 1 : 0));
    }

    /** A boss if it is in view, else the key, else the door, exploring while the way there is unknown. */
    private static @Nullable ShortestWalk trail(View view) {
        State seen = view.seen();
        BitSet statues = new BitSet();
        for (List<Monster> monsters : List.of(view.knowledge().sleepers(), seen.monsters())) {
            for (Monster monster : monsters) {
                if (monster.immune() && monster.mood() == Mood.ASLEEP) {
                    statues.set(monster.tile());
                }
            }
        }
        IntPredicate stone = statues::get;
        int target = !seen.hasKey() ? view.key() : seen.bosses() == 0 ? view.door() : TileMap.NOWHERE;
        int goal = seen.monsters().stream()
                .filter(monster -> monster.kind().boss() && !monster.kind().guarded(monster))
                .map(Monster::tile)
                .min(Comparator.comparingInt(tile -> view.plane().span(view.player(), tile)))
                .orElse(target);
        ShortestWalk trail = goal == TileMap.NOWHERE ? null : ShortestWalk.toNearest(view, tile -> tile == goal, stone);
        if (trail == null && goal == view.player()) {
            return ShortestWalk.toNearest(view, stone.negate(), stone);
        }
        return trail != null
                ? trail
                : ShortestWalk.toNearest(view, tile -> view.frontier(tile) && !stone.test(tile), stone);
    }
}
