package keyward.rules;

import java.util.Arrays;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * The one rules function. A turn is the player's action, the monsters' attacks, the monsters' moves, and the clock.
 *
 * <p>Only a monster that the player could see when choosing may attack, and attacks come before any monster moves. So
 * the harm that an action does depends on nothing unseen, and a preview can be both right and free of spoilers.
 */
public final class Rules {
    /** Goes up whenever a seed would give other floors, or the same actions another game. */
    public static final int VERSION = 2;

    /** A sleeper wakes when it sees the player this many steps away or fewer. */
    public static final int NOTICE_SPAN = 6;

    /** A sleeper that wakes or is hurt wakes the sleepers this many steps from it, so a pack rises together. */
    public static final int ALARM_SPAN = 3;

    private static final int SLOT_BITS = 20;

    private Rules() {}

    /** What an action leads to, or null if it is not possible, in which case no turn is spent. */
    public static @Nullable Step step(Floor floor, State state, Action action) {
        return turn(floor, state, action, true);
    }

    /**
     * An action and the attacks that answer it, going only by what the player can see. Its {@link Step#harm()} is
     * exact. It stops before the monsters move and the clock ticks, since those would give away what is out of view.
     */
    public static @Nullable Step preview(Floor floor, State state, Action action) {
        return turn(floor, state.asSeen(floor.grid()), action, false);
    }

    public static @Nullable Step step(Floor floor, State state, Move move) {
        return step(floor, state, Action.of(move));
    }

    private static @Nullable Step turn(Floor floor, State state, Action action, boolean whole) {
        if (state.dead() || state.escaped()) {
            return null;
        }
        Board board = new Board(floor, state, !whole);
        if (!action.perform(new PlayerActions(board))) {
            return null;
        }
        if (!board.escaped && !board.instant && board.health > 0) {
            int[] order = nearestFirst(board);
            for (int entry : order) {
                attack(actor(board, entry));
            }
            if (whole) {
                board.settle();
                for (int entry : order) {
                    advance(actor(board, entry));
                }
                floor.clock().tick(board);
            }
        }
        if (whole) {
            board.settle();
        }
        return board.finish();
    }

    /** The monsters that may act this turn. Each entry has the span above the slot, so that sorting orders by both. */
    private static int[] nearestFirst(Board board) {
        int[] order = new int[board.monsters.size()];
        int count = 0;
        for (int slot = 0; slot < order.length; slot++) {
            Monster monster = board.monsters.get(slot);
            int span = board.grid.span(monster.tile(), board.player);
            if (span <= (monster.mood() == Mood.ASLEEP ? NOTICE_SPAN : Grid.SCENT_RANGE)) {
                order[count++] = (span << SLOT_BITS) | slot;
            }
        }
        Arrays.sort(order, 0, count);
        return count == order.length ? order : Arrays.copyOf(order, count);
    }

    private static Actor actor(Board board, int entry) {
        return board.actor(entry & ((1 << SLOT_BITS) - 1));
    }

    private static void attack(Actor monster) {
        if (monster.board.monsters.acted(monster.slot)) {
            return;
        }
        Kind kind = monster.kind().form(monster.monster());
        if (monster.mood() == Mood.AIMING) {
            if (monster.wasInView(monster.tile())) {
                kind.release(monster);
            } else {
                kind.loseAim(monster);
            }
        } else if (monster.hunting() && monster.wasInView(monster.tile()) && kind.strike(monster)) {
            monster.board.monsters.markActed(monster.slot);
        }
    }

    private static void advance(Actor monster) {
        if (monster.board.monsters.acted(monster.slot)) {
            return;
        }
        switch (monster.mood()) {
            case HUNTING -> monster.kind().form(monster.monster()).advance(monster);
            case ASLEEP -> {
                if (monster.seesPlayer()) {
                    monster.kind().notice(monster);
                }
            }
            default -> {
                int left = monster.monster().timer() - 1;
                monster.become(left > 0 ? monster.mood() : Mood.HUNTING, Math.max(0, left), TileMap.NOWHERE);
            }
        }
    }
}
