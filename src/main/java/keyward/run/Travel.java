package keyward.run;

import java.util.function.IntPredicate;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Rune;
import keyward.rules.Step;
import keyward.solver.Bot;
import keyward.solver.BotPlayer;
import keyward.solver.ShortestWalk;
import keyward.solver.View;
import org.jspecify.annotations.Nullable;

/**
 * A walk of many steps from one command. It decides from the player's {@link View} alone, gives ordinary moves, and
 * never gives one that would hurt, or after which the planning bot sees no way to stay unhurt.
 */
public final class Travel {
    /** One command never walks farther, so that the game always gets back to its keys. */
    private static final int MAX_STEPS = 300;

    /** A walk with no goal stops when a monster that is awake is this near. */
    private static final int CLOSE = 3;

    /** A walk goes this many steps out of its way to leave alone letters that the rack has no room for. */
    private static final int DETOUR = 8;

    public enum Stop {
        ARRIVED,
        /** The next step would hurt. */
        DANGER,
        /** The next step is safe, but harm could not be avoided after it. */
        TRAP,
        /** The way leads over letters that may push others off the rack. */
        FULL_RACK,
        /** A monster has come into view, woken, taken aim or got in the way. */
        MONSTER,
        /** The key, the door or a carving has come into view, or something has been picked up or read. */
        DISCOVERY,
        /** A reinforcement has been announced. */
        OMEN,
        /** No safe way there is known. */
        NO_WAY,
        /** Nothing is left to explore that can be reached safely. */
        EXPLORED,
        /** A run has come to an opening or an obstacle. */
        JUNCTION,
        FAR_ENOUGH
    }

    private final int goal;
    private final Move heading;
    private @Nullable Game previous;
    private int steps;
    private int stepsLeft = Integer.MAX_VALUE;
    private boolean takesLetters;
    private boolean blocked;
    private Stop stop = Stop.ARRIVED;

    private Travel(int goal, Move heading) {
        this.goal = goal;
        this.heading = heading;
    }

    /** Toward the nearest unseen ground, or an inscription or rune that fits the rack. It leaves the key where it lies. */
    public static Travel explore() {
        return new Travel(TileMap.NOWHERE, Move.WAIT);
    }

    public static Travel to(int tile) {
        return new Travel(tile, Move.WAIT);
    }

    public static Travel run(Move heading) {
        return new Travel(TileMap.NOWHERE, heading);
    }

    /** To the key, or with the key to the door. Until that has been seen it explores. */
    public static Travel onward(Game game) {
        View view = game.view();
        int tile = view.seen().hasKey() ? view.door() : view.key();
        boolean open = !view.seen().hasKey() || view.seen().bosses() == 0;
        return open && tile != TileMap.NOWHERE ? to(tile) : explore();
    }

    /** The rest of a walk that stopped at {@link Stop#FULL_RACK}, with leave to take the letters in its way. */
    public Travel overLetters() {
        Travel rest = new Travel(goal, heading);
        rest.takesLetters = true;
        return rest;
    }

    /** Whether stepping on a tile may bring more letters than the rack has room for. */
    public static boolean overflows(Game game, int tile) {
        int room = game.hero().rackSize() - game.hero().rack().length();
        for (Rune rune : game.visit().knowledge().runes()) {
            if (rune.tile() == tile) {
                return room == 0;
            }
        }
        return false;
    }

    /** Why {@link #next} gave null. */
    public Stop stop() {
        return stop;
    }

    /** The next move, or null when the walk is over. Give it the game that its last move led to. */
    public @Nullable Move next(Game game) {
        View view = game.view();
        Stop reason = previous == null ? null : interruption(previous, game, view);
        Move move = reason == null ? choose(game, view) : null;
        previous = game;
        if (move == null) {
            stop = reason != null ? reason : stuck(view);
            return null;
        }
        Stop objection = objection(game, view, move);
        if (objection != null) {
            stop = objection;
            return null;
        }
        steps++;
        return move;
    }

    /** Why a step must not be taken, even as a walk's first, or null. */
    private @Nullable Stop objection(Game game, View view, Move move) {
        Step step = view.preview(move);
        if (step == null || step.harm() > 0) {
            return Stop.DANGER;
        }
        if (!view.seen().monsters().isEmpty() && new BotPlayer(Bot.PLANNER).harm(view, move, 1) > 0) {
            return Stop.TRAP;
        }
        return unwanted(game, step.state().player()) ? Stop.FULL_RACK : null;
    }

    /** Letters that the player asked to walk to are wanted, whatever they push off the rack. */
    private boolean unwanted(Game game, int tile) {
        return !takesLetters && tile != goal && overflows(game, tile);
    }

    private Stop stuck(View view) {
        if (heading != Move.WAIT) {
            return Stop.JUNCTION;
        }
        if (goal != view.player() && (view.threatened() || blocked)) {
            return Stop.MONSTER;
        }
        if (goal == TileMap.NOWHERE) {
            return Stop.EXPLORED;
        }
        return goal == view.player() ? Stop.ARRIVED : Stop.NO_WAY;
    }

    private @Nullable Stop interruption(Game before, Game game, View view) {
        if (game.depth() != before.depth() || game.state().escaped() || view.player() == goal) {
            return Stop.ARRIVED;
        }
        View old = before.view();
        for (Monster monster : view.seen().monsters()) {
            boolean sighted = monster.mood() == Mood.ASLEEP && old.monsterAt(monster.tile()) == null;
            boolean pressing = monster.mood() != Mood.ASLEEP
                    && monster.kind().damage() > 0
                    && goal == TileMap.NOWHERE
                    && view.plane().span(view.player(), monster.tile()) <= CLOSE;
            // One that cannot move aims every other turn, and the walk has stopped for it once already.
            boolean familiar = monster.kind().rooted()
                    && !monster.kind().boss()
                    && old.seen().monsterAt(monster.tile()) != null;
            if (sighted || (!familiar && (pressing || monster.mood() == Mood.AIMING))) {
                return Stop.MONSTER;
            }
        }
        if (awake(view) > awake(old)) {
            return Stop.MONSTER;
        }
        if (discovered(before, game, old, view)) {
            return Stop.DISCOVERY;
        }
        if (game.floor().clock().countdown(game.state().turn()) == Clock.WARNING) {
            return Stop.OMEN;
        }
        if (heading != Move.WAIT
                && (opens(view, old, heading.dy(), heading.dx()) || opens(view, old, -heading.dy(), -heading.dx()))) {
            return Stop.JUNCTION;
        }
        return steps >= MAX_STEPS ? Stop.FAR_ENOUGH : null;
    }

    private static int awake(View view) {
        int awake = 0;
        for (Monster monster : view.seen().monsters()) {
            awake += monster.mood() == Mood.ASLEEP ? 0 : 1;
        }
        return awake;
    }

    private static boolean discovered(Game before, Game game, View old, View view) {
        for (Feature feature : game.floor().features()) {
            if (view.knows(feature.tile()) && !old.knows(feature.tile())) {
                return true;
            }
        }
        return view.key() != old.key()
                || view.door() != old.door()
                || game.visit().used().size() != before.visit().used().size();
    }

    /** Whether a way has opened to one side that was shut a step ago. */
    private static boolean opens(View view, View old, int dx, int dy) {
        int side = view.plane().tile(dx, dy);
        return view.safe(view.player() + side) && !view.safe(old.player() + side);
    }

    private @Nullable Move choose(Game game, View view) {
        if (heading != Move.WAIT) {
            int ahead = view.plane().next(view.player(), heading);
            boolean clear = view.safe(ahead) && view.monsterAt(ahead) == null;
            return clear && (steps == 0 || !momentous(view, ahead)) ? heading : null;
        }
        ShortestWalk trail = goal == view.player() ? null : trail(game, view);
        blocked = trail != null && view.monsterAt(view.plane().next(view.player(), trail.firstMove())) != null;
        if (trail == null || blocked) {
            return null;
        }
        boolean dodging = goal != TileMap.NOWHERE && view.threatened() && dodges(game, view, trail);
        stepsLeft = trail.length();
        return dodging ? null : trail.firstMove();
    }

    /** Whether the way has grown no shorter, or bends round a hunter. Either would spend turns that the player may need. */
    private boolean dodges(Game game, View view, ShortestWalk trail) {
        ShortestWalk straight = trail(
                game,
                view,
                tile -> momentous(view, tile)
                        || unwanted(game, tile)
                        || (inTheWay(view, tile) && view.plane().span(view.player(), tile) > 1));
        return trail.length() >= stepsLeft || (straight != null && straight.length() < trail.length());
    }

    private @Nullable ShortestWalk trail(Game game, View view) {
        IntPredicate avoided = tile -> momentous(view, tile) || inTheWay(view, tile);
        ShortestWalk direct = trail(game, view, avoided);
        if (direct == null) {
            // Monsters block every way, so the walk goes up to one and stops there.
            return trail(game, view, tile -> momentous(view, tile));
        }
        ShortestWalk tidy = trail(game, view, avoided.or(tile -> unwanted(game, tile)));
        return tidy != null && tidy.length() <= direct.length() + DETOUR ? tidy : direct;
    }

    private @Nullable ShortestWalk trail(Game game, View view, IntPredicate avoided) {
        if (goal != TileMap.NOWHERE) {
            ShortestWalk known = ShortestWalk.toNearest(view, tile -> tile == goal, avoided);
            return known != null || !view.knows(goal) ? known : ShortestWalk.hopefully(view, goal, avoided);
        }
        return ShortestWalk.toNearest(view, tile -> worthAVisit(game, view, tile) && !avoided.test(tile), avoided);
    }

    /** A hunter some way off will have moved by the time the player gets there, so it is no reason for a detour. */
    private static boolean inTheWay(View view, int tile) {
        Monster monster = view.monsterAt(tile);
        return monster != null && (monster.mood() == Mood.ASLEEP || view.plane().span(view.player(), tile) == 1);
    }

    /** Whether stepping on a tile would take the key or leave the floor, which a walk never does in passing. */
    private static boolean momentous(View view, int tile) {
        return tile == view.key() || (tile == view.door() && view.seen().hasKey());
    }

    private static boolean worthAVisit(Game game, View view, int tile) {
        for (Rune rune : view.knowledge().runes()) {
            if (rune.tile() == tile && game.hero().rack().length() < game.hero().rackSize()) {
                return true;
            }
        }
        Feature feature = game.unusedFeatureAt(tile);
        return view.frontier(tile) || (feature != null && feature.type() == Feature.Type.INSCRIPTION);
    }
}
