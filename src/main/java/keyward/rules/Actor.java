package keyward.rules;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import keyward.grid.Distances;
import keyward.grid.Move;
import keyward.grid.Shapes;
import keyward.grid.Terrain;
import keyward.grid.TileMap;

/** One monster during a step: what it can sense and do. Each {@link Kind}'s rule is written in these words. */
public final class Actor extends MonsterHandle {
    /** A monster that is stuck behind another this close to the player steps aside to get round it. */
    private static final int JOSTLE_RANGE = 3;

    Actor(Board board, int slot) {
        super(board, slot);
    }

    public int player() {
        return board.player;
    }

    public boolean playerMoved() {
        return board.player != board.origin;
    }

    public boolean keyTaken() {
        return board.hasKey;
    }

    public int spanToPlayer() {
        return grid().span(tile(), board.player);
    }

    public int stepsToPlayer(int from) {
        return grid().scent(board.player).to(from);
    }

    public Move headingToPlayer() {
        return grid().heading(tile(), board.player);
    }

    public boolean seesPlayer() {
        return grid().sees(tile(), board.player);
    }

    /** Whether the player could see a tile when choosing this turn's action. */
    public boolean wasInView(int tile) {
        return grid().sees(board.origin, tile);
    }

    /** Whether the player is in view from a tile, along its row or column and within range. */
    public boolean linedUp(int from, int range) {
        return grid().span(from, board.player) <= range
                && grid().heading(from, board.player) != Move.WAIT
                && grid().sees(from, board.player);
    }

    /** The ordinary word that the player has cast this turn, or empty. */
    public String wordHeard() {
        return board.word;
    }

    /** The other monsters that pass a test. An attack must not depend on those that are out of view. */
    public List<Actor> others(Predicate<Actor> wanted) {
        return board.actors(other -> other.slot != slot && wanted.test(other));
    }

    public boolean occupied(int tile) {
        return board.occupied(tile);
    }

    public boolean canEnter(int tile) {
        return (kind().flies() ? !grid().wall(tile) : grid().walkable(tile)) && !occupied(tile);
    }

    public int count() {
        return monster().count();
    }

    public void setCount(int count) {
        update(monster().withCount(count));
    }

    /** Moves to a tile if it can, and says whether it did. */
    public boolean stepTo(int tile) {
        boolean open = canEnter(tile);
        if (open) {
            Move heading = grid().span(tile(), tile) == 1 ? grid().heading(tile(), tile) : Move.WAIT;
            land(tile);
            while (heading != Move.WAIT && slipping() && slide(heading, 1) == TileMap.NOWHERE) {
                // It goes on until it is off the ice or something stops it.
            }
        }
        return open;
    }

    /** Nothing slips while attacks are being made, since that could carry it out of view. */
    private boolean slipping() {
        return board.settled
                && !kind().flies()
                && !kind().boss()
                && grid().terrain(tile()).has(Terrain.Trait.SLIDES);
    }

    /** Takes one step that lengthens its walk to the player, if there is one. */
    public void flee() {
        for (Move move : Move.DIRECTIONS) {
            int tile = grid().next(tile(), move);
            if (stepsToPlayer(tile) > stepsToPlayer(tile()) && stepTo(tile)) {
                return;
            }
        }
    }

    /** Steps to a neighbouring tile that passes a test, or else chases. */
    public void seek(IntPredicate wanted) {
        for (Move move : Move.DIRECTIONS) {
            int tile = grid().next(tile(), move);
            if (wanted.test(tile) && stepTo(tile)) {
                return;
            }
        }
        chase();
    }

    /** Takes one step along a shortest path to the player, blind to spikes and water. */
    public void chase() {
        int here = tile();
        if (spanToPlayer() == 1) {
            return;
        }
        Distances scent = grid().scent(board.player);
        int steps = scent.to(here);
        int first = favouredStride();
        int second = otherStride(first);
        if (steps == Distances.UNREACHED
                || (scent.to(here + first) < steps && stepTo(here + first))
                || (scent.to(here + second) < steps && stepTo(here + second))
                || (scent.to(here - second) < steps && stepTo(here - second))
                || (scent.to(here - first) < steps && stepTo(here - first))) {
            return;
        }
        if (steps <= JOSTLE_RANGE && headingToPlayer() != Move.WAIT && !stepTo(here + second)) {
            stepTo(here - second);
        }
    }

    /** Takes one step straight toward the player, and says whether it could. */
    public boolean flyAtPlayer() {
        int first = favouredStride();
        return stepTo(tile() + first) || (headingToPlayer() == Move.WAIT && stepTo(tile() + otherStride(first)));
    }

    /** One tile toward the player, along the axis on which they are farther apart. */
    private int favouredStride() {
        int across = Math.abs(grid().x(board.player) - grid().x(tile()));
        return stride(across >= Math.abs(grid().y(board.player) - grid().y(tile())));
    }

    private int otherStride(int stride) {
        return stride(Math.abs(stride) != 1);
    }

    private int stride(boolean across) {
        if (across) {
            return grid().x(board.player) >= grid().x(tile()) ? 1 : -1;
        }
        return grid().tile(0, grid().y(board.player) >= grid().y(tile()) ? 1 : -1);
    }

    public void wake() {
        rouse();
        board.witness(new Event.Woke(kind(), tile()));
        wakeOthers(Rules.ALARM_SPAN);
    }

    /** Adds a monster on the free neighbouring tile nearest the player, and says whether there was one. */
    public boolean summon(Kind kind) {
        int best = TileMap.NOWHERE;
        for (int tile : Shapes.rays(grid(), tile(), false, 1)) {
            if (grid().safe(tile) && board.free(tile) && stepsToPlayer(tile) < stepsToPlayer(best)) {
                best = tile;
            }
        }
        return best != TileMap.NOWHERE && summonAt(kind, best);
    }

    /** Adds a monster on a tile, and says whether it could stand there. */
    public boolean summonAt(Kind kind, int tile) {
        boolean open = grid().walkable(tile) && !occupied(tile);
        if (open) {
            board.monsters.add(Monster.summoned(kind, tile));
            board.witness(new Event.Hatched(kind, tile));
        }
        return open;
    }

    /** Does something once this turn's attacks are over, when it may depend on what is out of view. */
    public void afterAttacks(Runnable deed) {
        board.defer(deed);
    }

    /** Snatches at the player's letters. The run decides what is lost. */
    public void steal() {
        board.record(new Event.Stole(kind(), tile()));
    }

    public void aimAtPlayer() {
        aimAt(board.player);
    }

    public void aimAt(int tile) {
        mark(tile);
        board.witness(new Event.Aimed(kind(), tile(), tile));
    }

    /** Aims without saying so, for a rule that tells of it in its own way. The marks show all the same. */
    public void mark(int tile) {
        become(Mood.AIMING, 0, tile);
    }

    public int aim() {
        return monster().aim();
    }

    public int[] marks() {
        return kind().form(monster()).marks(grid(), monster());
    }

    /** Tells the player of a deed that its kind can {@link Kind#tell}, if they can see it. */
    public void show(String deed) {
        board.witness(new Event.Did(kind(), tile(), deed));
    }

    /** Tells the player that its aimed attack has gone toward a tile, if they can see it. */
    public void showRelease(int target) {
        board.witness(new Event.Released(kind(), tile(), target));
    }

    /** Hits everything on its marked tiles. */
    public void blast() {
        showRelease(aim());
        int[] marks = marks();
        rouse();
        for (int tile : marks) {
            hit(tile);
        }
    }

    /** Always true, so that a rule can end with it. */
    public boolean hitPlayer() {
        hit(board.player);
        return true;
    }

    /** Hurts whoever is on a tile, friend or foe. */
    public void hit(int tile) {
        Cause cause = new Cause.ByMonster(kind(), tile());
        Actor victim = board.actorAt(tile);
        if (victim != null && !kind().sparesMonsters()) {
            victim.hurt(cause, kind().damage());
        } else if (tile == board.player) {
            board.hurtPlayer(cause, kind().damage());
            board.effects.forEach(active -> active.effect().answer(this));
        }
    }
}
