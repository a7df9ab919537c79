package keyward.rules;

/** One monster during a step: what it can sense and do. Each {@link Behaviour} is written in these words. */
final class Actor extends Body {
    /** A monster that is stuck behind another this close to the player steps aside to get round it. */
    private static final int JOSTLE_RANGE = 3;

    Actor(Board board, int slot) {
        super(board, slot);
    }

    int player() {
        return board.player;
    }

    boolean playerMoved() {
        return board.player != board.origin;
    }

    boolean keyTaken() {
        return board.hasKey;
    }

    int spanToPlayer() {
        return grid().span(tile(), board.player);
    }

    int stepsToPlayer(int from) {
        return grid().scent(board.player).to(from);
    }

    Move headingToPlayer() {
        return grid().heading(tile(), board.player);
    }

    boolean seesPlayer() {
        return grid().sees(tile(), board.player);
    }

    /** Whether the player could see a tile when choosing this turn's action. */
    boolean wasInView(int tile) {
        return grid().sees(board.origin, tile);
    }

    /** Whether the player is in view from a tile, along its row or column and within range. */
    boolean linedUp(int from, int range) {
        return grid().span(from, board.player) <= range
                && grid().heading(from, board.player) != Move.WAIT
                && grid().sees(from, board.player);
    }

    boolean occupied(int tile) {
        return board.occupied(tile);
    }

    boolean canEnter(int tile) {
        return (kind().flies() ? !grid().wall(tile) : grid().walkable(tile)) && !occupied(tile);
    }

    int count() {
        return Packed.count(bits());
    }

    void setCount(int count) {
        update(Packed.withCount(bits(), count));
    }

    /** Moves to a tile if it can, and says whether it did. */
    boolean stepTo(int tile) {
        boolean open = canEnter(tile);
        if (open) {
            land(tile);
        }
        return open;
    }

    /** Takes one step along a shortest path to the player, blind to spikes and water. */
    void chase() {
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
    boolean flyAtPlayer() {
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

    void wake() {
        rouse();
        announce(Event.Type.WOKE, tile());
    }

    /** Wakes the sleepers within a span, all but those that are stone. */
    void shriek(int earshot) {
        announce(Event.Type.SHRIEKED, tile());
        for (int slot = 0; slot < board.crowd.size(); slot++) {
            Actor other = board.actor(slot);
            if (other.mood() == Mood.ASLEEP && !other.immune() && grid().span(tile(), other.tile()) <= earshot) {
                other.rouse();
            }
        }
    }

    /** Adds a monster on the free neighbouring tile nearest the player, and says whether there was one. */
    boolean summon(Kind kind) {
        int best = Plane.NOWHERE;
        for (int tile : Shapes.rays(grid(), tile(), false, 1)) {
            if (grid().safe(tile) && board.free(tile) && stepsToPlayer(tile) < stepsToPlayer(best)) {
                best = tile;
            }
        }
        if (best != Plane.NOWHERE) {
            board.crowd.add(Monster.summoned(kind, best));
            board.witness(Event.Type.HATCHED, board.inView(tile()) ? kind() : null, kind, best, best, 0);
        }
        return best != Plane.NOWHERE;
    }

    void aimAtPlayer() {
        aimAt(board.player);
    }

    void aimAt(int tile) {
        become(Mood.AIMING, 0, tile);
        announce(Event.Type.AIMED, tile);
    }

    int aim() {
        return Packed.aim(bits());
    }

    int[] marks() {
        return kind().behaviour().marks(grid(), Packed.unpack(bits()));
    }

    /** Tells the player what it did, if they can see it. */
    void announce(Event.Type type, int toward) {
        if (!gone() && board.inView(tile())) {
            board.record(new Event(type, kind(), null, tile(), toward, 0));
        }
    }

    /** Hits everything on its marked tiles. */
    void blast() {
        announce(Event.Type.RELEASED, aim());
        int[] marks = marks();
        rouse();
        for (int tile : marks) {
            hit(tile);
        }
    }

    /** Always true, so that a rule can end with it. */
    boolean hitPlayer() {
        hit(board.player);
        return true;
    }

    /** Hurts whoever is on a tile, friend or foe. */
    void hit(int tile) {
        Kind kind = kind();
        if (tile != board.player) {
            Actor victim = board.actorAt(tile);
            if (victim != null) {
                victim.hurt(Event.Type.HIT, kind, tile(), kind.damage());
            }
            return;
        }
        board.hurtPlayer(Event.Type.HIT, kind, tile(), kind.damage());
        if (board.braced) {
            stun(Deeds.STUN_TURNS);
        }
    }
}
