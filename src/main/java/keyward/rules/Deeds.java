package keyward.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The player's half of a turn. Whether a deed is possible depends only on what the player can see. */
public final class Deeds {
    public static final int BLOW = 1;
    public static final int SHOVE_DISTANCE = 3;
    public static final int THROW_DAMAGE = 2;
    public static final int STUN_TURNS = 2;
    public static final int LONG_STUN_TURNS = 4;
    public static final int WARD_TURNS = 5;
    public static final int BURN_SPAN = 3;
    public static final int BURN_DAMAGE = 3;

    private final Board board;
    private final Grid grid;

    Deeds(Board board) {
        this.board = board;
        grid = board.grid;
    }

    /** Carries out an action, and says whether it was possible. */
    boolean perform(Action action) {
        if (action instanceof Move move) {
            return move(move);
        }
        if (action instanceof Action.Aimed aimed) {
            return aimed.direction() != Move.WAIT && aimed(aimed.skill(), aimed.direction());
        }
        if (action instanceof Action.Smite smite) {
            return eachInView(
                    monster -> smite.letters().indexOf(monster.kind().letter()) >= 0 && !monster.immune(),
                    monster -> strike(monster, smite.power()));
        }
        if (action instanceof Action.Heal heal) {
            board.health += heal.amount();
            if (heal.amount() > 0) {
                board.feel(Event.Type.HEALED, heal.amount());
            }
            return true;
        }
        return feat((Action.Feat) action);
    }

    private boolean move(Move move) {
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

    private boolean aimed(Action.Skill skill, Move direction) {
        int next = grid.next(board.player, direction);
        Actor first = firstInLine(direction);
        return switch (skill) {
            case LEAP -> !grid.wall(next) && open(grid.next(next, direction)) && land(grid.next(next, direction));
            case THROW -> first != null && !first.immune() && strike(first, THROW_DAMAGE);
            case SHOVE -> first != null && first.tile() == next && first.movable() && push(first, direction);
            case HOOK -> first != null && first.movable() && pull(first, direction.reversed());
        };
    }

    private boolean feat(Action.Feat feat) {
        return switch (feat) {
            case LEAVE -> board.player == board.floor.door() && tryDoor();
            case WHIRL ->
                eachInView(
                        monster -> grid.touching(board.player, monster.tile()) && !monster.immune(),
                        monster -> strike(monster, BLOW));
            case BURN ->
                eachInView(
                        monster -> monster.spanToPlayer() <= BURN_SPAN && !monster.immune(),
                        monster -> strike(monster, BURN_DAMAGE));
            case STUN -> eachInView(monster -> !monster.immune(), monster -> monster.stun(LONG_STUN_TURNS));
            case GUST -> eachInView(Actor::movable, monster -> push(monster, away(monster.tile())));
            case BRACE -> brace();
            case WARD -> ward();
            case HUSH -> hush();
            case SWAP -> swap();
            case HOME -> goHome();
        };
    }

    private boolean open(int tile) {
        return grid.walkable(tile) && grid.sees(board.player, tile) && !board.occupied(tile);
    }

    private Move away(int tile) {
        int dx = grid.x(tile) - grid.x(board.player);
        int dy = grid.y(tile) - grid.y(board.player);
        return grid.heading(board.player, board.player + (Math.abs(dx) >= Math.abs(dy) ? dx : grid.tile(0, dy)));
    }

    private @Nullable Actor firstInLine(Move direction) {
        for (int tile : Shapes.line(grid, board.player, direction, Sight.RADIUS)) {
            Actor monster = board.actorAt(tile);
            if (monster != null) {
                return grid.sees(board.player, tile) ? monster : null;
            }
        }
        return null;
    }

    /** The monsters in view, farthest first, so that one pushed away is not stopped by the next. */
    private List<Actor> inView(Predicate<Actor> wanted) {
        List<Actor> monsters = new ArrayList<>();
        for (int slot = 0; slot < board.crowd.size(); slot++) {
            Actor monster = board.actor(slot);
            if (monster.seesPlayer() && wanted.test(monster)) {
                monsters.add(monster);
            }
        }
        monsters.sort(Comparator.comparingInt(monster -> -monster.spanToPlayer()));
        return monsters;
    }

    private boolean eachInView(Predicate<Actor> wanted, Consumer<Actor> deed) {
        List<Actor> monsters = inView(wanted);
        monsters.forEach(deed);
        return !monsters.isEmpty();
    }

    private boolean strike(Actor monster, int damage) {
        monster.hurt(Event.Type.HIT, null, board.player, damage);
        return true;
    }

    /** A monster that is stopped short is hurt by the crash. It is never pushed out of view, so previews stay exact. */
    private boolean push(Actor monster, Move direction) {
        int reach = 0;
        int tile = monster.tile();
        while (reach < SHOVE_DISTANCE && !grid.wall(tile) && grid.shows(board.player, grid.next(tile, direction))) {
            tile = grid.next(tile, direction);
            reach++;
        }
        if (monster.slide(direction, reach) != Plane.NOWHERE) {
            strike(monster, BLOW);
        }
        monster.stun(STUN_TURNS);
        return true;
    }

    private boolean pull(Actor monster, Move direction) {
        monster.slide(direction, Sight.RADIUS);
        monster.stun(STUN_TURNS);
        return true;
    }

    private boolean brace() {
        board.braced = true;
        return true;
    }

    private boolean ward() {
        board.ward = WARD_TURNS;
        return true;
    }

    private boolean hush() {
        for (int slot = 0; slot < board.crowd.size(); slot++) {
            Actor monster = board.actor(slot);
            if (!monster.seesPlayer() && !monster.immune()) {
                monster.become(Mood.ASLEEP, 0, Plane.NOWHERE);
            }
        }
        return true;
    }

    private boolean swap() {
        List<Actor> monsters = inView(monster -> monster.movable() && grid.walkable(monster.tile()));
        if (monsters.isEmpty()) {
            return false;
        }
        Actor farthest = monsters.get(0);
        int there = farthest.tile();
        farthest.land(board.player);
        farthest.stun(STUN_TURNS);
        return land(there);
    }

    /** Whatever stands on the arrival tile takes the player's place. */
    private boolean goHome() {
        int home = board.floor.start();
        if (board.player == home) {
            return false;
        }
        Actor squatter = board.actorAt(home);
        if (squatter != null) {
            squatter.land(board.player);
            squatter.stun(STUN_TURNS);
        }
        board.ward = Math.max(board.ward, 1);
        return land(home);
    }

    private boolean land(int tile) {
        board.player = tile;
        if (!grid.safe(tile)) {
            board.hurtPlayer(Event.Type.SPIKED, null, tile, Terrain.SPIKE_DAMAGE);
        }
        if (board.health <= 0) {
            return true;
        }
        board.takeRune();
        if (tile == board.floor.key() && !board.hasKey) {
            takeKey();
        }
        if (tile == board.floor.door() && !tryDoor()) {
            board.feel(board.hasKey ? Event.Type.BARRED : Event.Type.LOCKED, 0);
        }
        return true;
    }

    private void takeKey() {
        board.hasKey = true;
        board.feel(Event.Type.KEY_TAKEN, 0);
        for (int slot = 0; slot < board.crowd.size(); slot++) {
            Actor monster = board.actor(slot);
            if (monster.mood() == Mood.ASLEEP) {
                monster.rouse();
            }
        }
    }

    private boolean tryDoor() {
        board.escaped = board.hasKey && board.wardens == 0;
        if (board.escaped) {
            board.feel(Event.Type.ESCAPED, 0);
        }
        return board.escaped;
    }
}
