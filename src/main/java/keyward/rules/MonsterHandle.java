package keyward.rules;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;

/** One monster during a step: how it stands, and what can be done to it. Once it is gone, every change is ignored. */
public sealed class MonsterHandle permits Actor {
    final Board board;
    final int slot;

    MonsterHandle(Board board, int slot) {
        this.board = board;
        this.slot = slot;
    }

    public final Monster monster() {
        return board.monsters.get(slot);
    }

    final void update(Monster changed) {
        board.monsters.set(slot, changed);
    }

    public final boolean gone() {
        return board.monsters.gone(slot);
    }

    public final Grid grid() {
        return board.grid;
    }

    public final Kind kind() {
        return monster().kind();
    }

    public final int tile() {
        return monster().tile();
    }

    public final int health() {
        return monster().health();
    }

    public final Mood mood() {
        return monster().mood();
    }

    public final boolean hunting() {
        return mood() == Mood.HUNTING;
    }

    public final boolean immune() {
        return monster().immune();
    }

    /** Whether another monster in view keeps it from lending its letter. */
    public final boolean silenced() {
        List<Monster> seen =
                board.actors(Actor::seesPlayer).stream().map(Actor::monster).toList();
        return monster().silencer(grid(), seen) != null;
    }

    public final boolean movable() {
        return !kind().rooted() && !(immune() && mood() == Mood.ASLEEP);
    }

    /** Changes its mood, which uses up its turn. */
    final void become(Mood mood, int timer, int aim) {
        update(monster().withMood(mood, timer, aim));
        board.monsters.markActed(slot);
    }

    /** Sets it hunting from the next turn on. */
    public final void rouse() {
        become(Mood.HUNTING, 0, TileMap.NOWHERE);
    }

    public final void sleep() {
        become(Mood.ASLEEP, 0, TileMap.NOWHERE);
    }

    /** Makes it miss its next turns, unless it is already stunned or is immune. */
    public final void rest(int turns) {
        if (!immune() && mood() != Mood.STUNNED) {
            become(Mood.RESTING, turns, TileMap.NOWHERE);
        }
    }

    /** Makes it miss this turn and the next few, and lose its aim. The dead and the immune miss only this turn. */
    public final void stun(int turns) {
        board.monsters.markActed(slot);
        if (!gone() && !immune() && health() > 0) {
            become(Mood.STUNNED, turns, TileMap.NOWHERE);
            board.witness(new Event.Stunned(kind(), tile(), turns));
        }
    }

    public final void hurt(Cause cause, int damage) {
        if (gone()) {
            return;
        }
        if (immune()) {
            board.witness(new Event.Unharmed(kind(), tile(), cause));
            return;
        }
        if (mood() == Mood.ASLEEP && !board.quiet) {
            wakeOthers(Rules.ALARM_SPAN);
        }
        if (cause instanceof Cause.ByWord spoken) {
            board.word = spoken.word();
        }
        int wound = kind().wound(monster(), cause, damage);
        if (wound == 0) {
            board.witness(new Event.Unharmed(kind(), tile(), cause));
            return;
        }
        update(monster().withHealth(Math.max(0, health() - wound)));
        if (health() == 0) {
            Monster dead = monster();
            die(cause, wound);
            kind().fall(board.actor(slot));
            if (gone()) {
                board.actors(other -> true).forEach(other -> other.kind().mourn(other, dead, cause));
            }
            return;
        }
        board.witness(new Event.Hurt(kind(), tile(), cause, wound));
        if (mood() == Mood.ASLEEP) {
            rouse();
        }
        kind().flinch(board.actor(slot), cause, wound);
    }

    /** Gives back health, up to what its kind starts with. */
    public final void heal(int health) {
        update(monster().withHealth(Math.min(kind().health(), health() + health)));
    }

    /** Wakes the other sleepers within a span, all but those that are immune. */
    public final void wakeOthers(int span) {
        for (int other = 0; other < board.monsters.size(); other++) {
            if (other != slot && grid().span(tile(), board.monsters.get(other).tile()) <= span) {
                board.actor(other).disturb();
            }
        }
    }

    /** Wakes it if it is asleep and not immune. It does not wake others. */
    public final void disturb() {
        if (mood() == Mood.ASLEEP && !gone() && !immune()) {
            rouse();
            board.witness(new Event.Woke(kind(), tile()));
        }
    }

    /** Gives back the turn that a change of mood has used up. */
    public final void resume() {
        if (!gone()) {
            board.monsters.markReady(slot);
        }
    }

    private void die(Cause cause, int wound) {
        if (outlived()) {
            board.witness(new Event.Hurt(kind(), tile(), cause, wound));
            breakLetter(monster().letter(), cause);
        } else {
            board.witness(
                    new Event.Slain(kind(), tile(), cause, wound, monster().summoned()));
        }
        if (kind().boss() && --board.bosses == 0) {
            board.record(new Event.DoorUnbarred());
            // Its followers flee, so that the floor ends on the boss and not on an errand.
            board.actors(other -> other.slot != slot && !other.kind().inert()).forEach(Actor::remove);
        }
    }

    /** Whether it is a part of a body, and not the last piece of a boss on the floor. The count includes the unseen, so a preview agrees. */
    private boolean outlived() {
        return kind().parts() > 1 && board.bosses > 1;
    }

    /** Tells the player that it has lost a letter of its name. */
    public final void breakLetter(char letter, Cause cause) {
        board.witness(new Event.Broke(kind(), tile(), letter, cause));
    }

    public final void remove() {
        board.monsters.remove(slot);
    }

    /** Puts it on a tile, where the ground may hurt it, delay it or swallow it. A boss ignores the ground. */
    public final void land(int tile) {
        update(monster().withTile(tile));
        if (gone() || kind().flies() || kind().boss()) {
            return;
        }
        Terrain ground = grid().terrain(tile);
        if (!grid().walkable(tile)) {
            board.witness(new Event.Fell(kind(), tile));
            if (health() > 0) {
                die(new Cause.ByGround(ground), 0);
            }
            remove();
        } else if (ground.has(Terrain.Trait.HURTS) || ground.has(Terrain.Trait.BURNS)) {
            hurt(new Cause.ByGround(ground), 1);
        } else if (ground.has(Terrain.Trait.SLOWS)) {
            rest(1);
        }
    }

    /** Sends it along a line, into a chasm unless it is a boss. Returns the tile that stopped it, or {@code NOWHERE}. */
    public final int slide(Move heading, int distance) {
        for (int i = 0; i < distance && !gone(); i++) {
            int next = grid().next(tile(), heading);
            if ((kind().boss() ? !grid().walkable(next) : grid().wall(next)) || board.occupied(next)) {
                return next;
            }
            land(next);
        }
        return TileMap.NOWHERE;
    }
}
