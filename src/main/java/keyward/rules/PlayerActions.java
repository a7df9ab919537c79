package keyward.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Shapes;
import keyward.grid.Sight;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/** The player during a step: what they can sense and do. Each {@link Action} is written in these words. */
public final class PlayerActions {
    /** The damage of moving into a monster. */
    public static final int BLOW = 1;

    /** How long a monster is dazed by being moved or parried. */
    public static final int STUN_TURNS = 2;

    public static final int PUSH_DISTANCE = 3;

    /** Goes through the door while standing on it. */
    public static final Action LEAVE = player -> player.tile() == player.board.floor.door() && player.tryDoor();

    private final Board board;
    private final Grid grid;

    PlayerActions(Board board) {
        this.board = board;
        grid = board.grid;
    }

    public Grid grid() {
        return grid;
    }

    /** Where the player stands. */
    public int tile() {
        return board.player;
    }

    public int arrivalTile() {
        return board.floor.start();
    }

    boolean move(Move move) {
        if (move == Move.WAIT) {
            return true;
        }
        int tile = grid.next(board.player, move);
        Actor monster = board.actorAt(tile);
        if (monster == null) {
            return grid.walkable(tile) && land(tile);
        }
        return !monster.immune() && strike(monster, BLOW);
    }

    /** Whether a tile is in view, can be stood on and has nobody on it. */
    public boolean open(int tile) {
        return grid.walkable(tile) && grid.sees(board.player, tile) && !board.occupied(tile);
    }

    /** Whether a tile is safe ground in view that holds nothing at all. */
    public boolean vacant(int tile) {
        return open(tile) && grid.safe(tile) && board.free(tile);
    }

    /** Puts something that is {@link Kind#inert} on a {@link #vacant} tile. */
    public void place(Kind kind, int tile) {
        board.monsters.add(Monster.summoned(kind, tile));
    }

    /** Does a deed, during which a sleeper that is hurt wakes its pack only if {@code alarm} is set. */
    public void raisingAlarm(boolean alarm, Runnable deed) {
        board.quiet = !alarm;
        deed.run();
        board.quiet = false;
    }

    public @Nullable Actor monsterAt(int tile) {
        return board.actorAt(tile);
    }

    /** The nearest monster in a row or column, if it is in view. */
    public @Nullable Actor firstInLine(Move direction) {
        for (int tile : Shapes.line(grid, board.player, direction, Sight.RADIUS)) {
            Actor monster = board.actorAt(tile);
            if (monster != null) {
                return grid.sees(board.player, tile) ? monster : null;
            }
        }
        return null;
    }

    /** The monsters in view that pass a test, farthest first, so that one pushed away is not stopped by the next. */
    public List<Actor> inView(Predicate<Actor> wanted) {
        List<Actor> monsters = board.actors(monster -> monster.seesPlayer() && wanted.test(monster));
        monsters.sort(Comparator.comparingInt(monster -> -monster.spanToPlayer()));
        return monsters;
    }

    /** Does something to each of {@link #inView}, and says whether there was any. */
    public boolean eachInView(Predicate<Actor> wanted, Consumer<Actor> deed) {
        List<Actor> monsters = inView(wanted);
        monsters.forEach(deed);
        return !monsters.isEmpty();
    }

    /** Whether an action is possible must not depend on these. */
    public List<Actor> outOfView() {
        return board.actors(monster -> !monster.seesPlayer());
    }

    /** Always true, like the other deeds here, so that an action can end with it. */
    public boolean strike(Actor monster, int damage) {
        monster.hurt(new Cause.ByPlayer(board.player), damage);
        return true;
    }

    /** A monster that is stopped short is hurt by the crash. It is never pushed out of view, so previews stay exact. */
    public boolean push(Actor monster, Move direction) {
        int reach = 0;
        int tile = monster.tile();
        while (reach < PUSH_DISTANCE && !grid.wall(tile) && grid.shows(board.player, grid.next(tile, direction))) {
            tile = grid.next(tile, direction);
            reach++;
        }
        if (monster.slide(direction, reach) != TileMap.NOWHERE) {
            strike(monster, BLOW);
        }
        monster.stun(STUN_TURNS);
        return true;
    }

    /** Pushes a monster along whichever axis it is farther from the player on. */
    public boolean pushAway(Actor monster) {
        int dx = grid.x(monster.tile()) - grid.x(board.player);
        int dy = grid.y(monster.tile()) - grid.y(board.player);
        int along = Math.abs(dx) >= Math.abs(dy) ? dx : grid.tile(0, dy);
        return push(monster, grid.heading(board.player, board.player + along));
    }

    /** The player takes a monster's tile, and it takes theirs and is stunned. */
    public boolean tradePlaces(Actor monster) {
        int there = monster.tile();
        monster.land(board.player);
        monster.stun(STUN_TURNS);
        return land(there);
    }

    /** Makes this action take no turn: no monster answers it, and the clock stands still. */
    public void takeNoTurn() {
        board.instant = true;
    }

    public boolean heal(int health) {
        if (health > 0) {
            board.health += health;
            board.record(new Event.PlayerHealed(health));
        }
        return true;
    }

    /** Puts an effect on the player for this turn and the next few. One that would last longer is left alone. */
    public boolean gain(Effect effect, int turns) {
        List<Effect.Active> effects = new ArrayList<>(board.effects);
        effects.removeIf(active -> active.effect().equals(effect) && active.turns() < turns);
        if (effects.stream().noneMatch(active -> active.effect().equals(effect))) {
            effects.add(new Effect.Active(effect, turns));
        }
        board.effects = effects;
        return true;
    }

    /** Puts the player on a tile, with all that follows: its harm, its rune, the key or the door. */
    public boolean land(int tile) {
        board.player = tile;
        Terrain ground = grid.terrain(tile);
        if (ground.damage() > 0) {
            board.hurtPlayer(new Cause.ByGround(ground), ground.damage());
        }
        if (board.health <= 0) {
            return true;
        }
        board.takeRune();
        if (tile == board.floor.key() && !board.hasKey) {
            board.hasKey = true;
            board.record(new Event.KeyTaken());
            board.actors(monster -> monster.mood() == Mood.ASLEEP).forEach(Actor::rouse);
        }
        if (tile == board.floor.door() && !tryDoor()) {
            board.record(board.hasKey ? new Event.DoorBarred() : new Event.DoorLocked());
        }
        return true;
    }

    private boolean tryDoor() {
        board.escaped = board.hasKey && board.bosses == 0;
        if (board.escaped) {
            board.record(new Event.Escaped());
        }
        return board.escaped;
    }
}
