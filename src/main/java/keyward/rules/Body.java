package keyward.rules;

import org.jspecify.annotations.Nullable;

/** One monster during a step: what it is, and what can be done to it. Once it is gone, every change is ignored. */
sealed class Body permits Actor {
    final Board board;
    private final int slot;

    Body(Board board, int slot) {
        this.board = board;
        this.slot = slot;
    }

    final long bits() {
        return board.crowd.get(slot);
    }

    final void update(long bits) {
        if (!gone()) {
            board.crowd.set(slot, bits);
        }
    }

    final boolean gone() {
        return board.crowd.gone(slot);
    }

    final Grid grid() {
        return board.grid;
    }

    final Kind kind() {
        return Packed.kind(bits());
    }

    final int tile() {
        return Packed.tile(bits());
    }

    final int health() {
        return Packed.health(bits());
    }

    final Mood mood() {
        return Packed.mood(bits());
    }

    final boolean hunting() {
        return mood() == Mood.HUNTING;
    }

    final boolean immune() {
        return kind().behaviour().immune(mood());
    }

    final boolean movable() {
        return !kind().behaviour().rooted() && !(immune() && mood() == Mood.ASLEEP);
    }

    final boolean spent() {
        return (bits() & Packed.SPENT) != 0;
    }

    /** Changes its mood, which uses up its turn. */
    final void become(Mood mood, int timer, int aim) {
        update(Packed.withMood(bits(), mood, timer, aim) | Packed.SPENT);
    }

    final void rouse() {
        become(Mood.HUNTING, 0, Plane.NOWHERE);
    }

    /** Makes it miss its next turns, unless it is already out of action or past caring. */
    final void rest(int turns) {
        if (!immune() && mood() != Mood.STUNNED) {
            become(Mood.RESTING, turns, Plane.NOWHERE);
        }
    }

    /** Makes it miss this turn and the next few, and lose its aim. */
    final void stun(int turns) {
        if (gone() || immune()) {
            update(bits() | Packed.SPENT);
            return;
        }
        become(Mood.STUNNED, turns, Plane.NOWHERE);
        board.witness(Event.Type.STUNNED, null, kind(), tile(), tile(), turns);
    }

    final void hurt(Event.Type type, @Nullable Kind attacker, int from, int damage) {
        if (gone()) {
            return;
        }
        if (immune()) {
            board.witness(Event.Type.BLOCKED, attacker, kind(), from, tile(), 0);
            return;
        }
        int wound = kind().behaviour().wound(damage);
        board.witness(type, attacker, kind(), from, tile(), wound);
        int left = Math.max(0, health() - wound);
        update(Packed.withHealth(bits(), left));
        if (left == 0) {
            mourn();
            kind().behaviour().fall(board.actor(slot));
        } else if (mood() == Mood.ASLEEP) {
            rouse();
        }
    }

    private void mourn() {
        board.witness(Event.Type.SLAIN, null, kind(), tile(), tile(), Packed.summoned(bits()) ? 0 : 1);
        if (kind() == Kind.WARDEN && --board.wardens == 0) {
            board.hear(Event.Type.UNBARRED, 0);
        }
    }

    final void remove() {
        board.crowd.remove(slot);
    }

    /** Puts it on a tile and lets the ground do its work. */
    final void land(int tile) {
        update(Packed.withTile(bits(), tile));
        if (gone() || kind().flies()) {
            return;
        }
        switch (grid().terrain(tile)) {
            case SPIKES -> hurt(Event.Type.SPIKED, null, tile, Terrain.SPIKE_DAMAGE);
            case WATER -> rest(1);
            case CHASM -> {
                board.witness(Event.Type.FELL, null, kind(), tile, tile, 0);
                if (health() > 0) {
                    mourn();
                }
                remove();
            }
            default -> {}
        }
    }

    /** Sends it along a line, chasms or not. Returns the wall or body that stopped it, if one did. */
    final int slide(Move heading, int distance) {
        for (int i = 0; i < distance && !gone(); i++) {
            int next = grid().next(tile(), heading);
            if (grid().wall(next) || board.occupied(next)) {
                return next;
            }
            land(next);
        }
        return Plane.NOWHERE;
    }
}
