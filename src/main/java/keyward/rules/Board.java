package keyward.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The working copy of a state during one step, and the events so far. */
final class Board {
    final Floor floor;
    final Grid grid;
    final Crowd crowd;

    /** Where the player stood when choosing the action. */
    final int origin;

    /** The player has not really acted, so they see nothing from their new tile. */
    private final boolean preview;

    int player;
    int health;
    int turn;
    boolean hasKey;
    boolean escaped;
    int wardens;
    int ward;
    int omen;

    /** The player is braced for this turn. */
    boolean braced;

    /** Attacks are over, so only the view from the player's new tile counts. */
    boolean settled;

    private List<Rune> runes;
    private @Nullable List<Event> events;

    Board(Floor floor, State state, boolean preview) {
        this.preview = preview;
        this.floor = floor;
        grid = floor.grid();
        crowd = new Crowd(state.packed);
        origin = state.player();
        player = origin;
        health = state.health();
        turn = state.turn() + 1;
        hasKey = state.hasKey();
        wardens = state.wardens();
        ward = state.ward();
        omen = state.omen();
        runes = state.runes();
    }

    Step finish() {
        int wardLeft = Math.max(0, ward - 1);
        return new Step(
                new State(
                        player,
                        Math.max(0, health),
                        turn,
                        hasKey,
                        escaped,
                        wardens,
                        wardLeft,
                        omen,
                        crowd.settle(),
                        runes),
                events == null ? List.of() : events);
    }

    Actor actor(int slot) {
        return new Actor(this, slot);
    }

    @Nullable
    Actor actorAt(int tile) {
        int slot = crowd.at(tile);
        return slot == Crowd.NOBODY ? null : actor(slot);
    }

    boolean occupied(int tile) {
        return tile == player || crowd.at(tile) != Crowd.NOBODY;
    }

    /** Whether a tile holds nothing at all, so that something may spawn there. */
    boolean free(int tile) {
        return !occupied(tile)
                && tile != omen
                && tile != floor.start()
                && tile != floor.door()
                && (hasKey || tile != floor.key())
                && floor.featureAt(tile) == null
                && runeAt(tile) == null;
    }

    private @Nullable Rune runeAt(int tile) {
        for (int i = 0; i < runes.size(); i++) {
            if (runes.get(i).tile() == tile) {
                return runes.get(i);
            }
        }
        return null;
    }

    void addRune(Rune rune) {
        List<Rune> more = new ArrayList<>(runes);
        more.add(rune);
        runes = Piece.inReadingOrder(more);
        witness(Event.Type.RUNE_APPEARED, null, null, rune.tile(), rune.tile(), rune.letter());
    }

    /** Picks up any rune under the player. */
    void takeRune() {
        Rune rune = runeAt(player);
        if (rune != null) {
            List<Rune> rest = new ArrayList<>(runes);
            rest.remove(rune);
            runes = List.copyOf(rest);
            feel(Event.Type.RUNE_TAKEN, rune.letter());
        }
    }

    /** Hurts the player, unless they are shielded. */
    void hurtPlayer(Event.Type type, @Nullable Kind attacker, int from, int damage) {
        if (health <= 0) {
            return;
        }
        if (braced || ward > 0) {
            record(new Event(Event.Type.BLOCKED, attacker, null, from, player, 0));
        } else {
            health -= damage;
            record(new Event(type, attacker, null, from, player, damage));
        }
    }

    /** Records an event if the player can see the tile it happens on, and says whether they could. */
    boolean witness(Event.Type type, @Nullable Kind actor, @Nullable Kind target, int from, int to, int amount) {
        boolean seen = inView(to);
        if (seen) {
            record(new Event(type, actor, target, from, to, amount));
        }
        return seen;
    }

    boolean inView(int tile) {
        return (!preview && grid.sees(player, tile)) || (!settled && grid.sees(origin, tile));
    }

    /** Records something that happens to the player, where they stand. */
    void feel(Event.Type type, int amount) {
        record(new Event(type, null, null, origin, player, amount));
    }

    /** Records something that carries across the floor without giving away where it is. */
    void hear(Event.Type type, int amount) {
        record(new Event(type, null, null, Plane.NOWHERE, Plane.NOWHERE, amount));
    }

    void record(Event event) {
        if (events == null) {
            events = new ArrayList<>();
        }
        events.add(event);
    }
}
