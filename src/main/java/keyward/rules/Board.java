package keyward.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keyward.grid.Grid;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/** The working copy of a state during one step, and the events so far. */
final class Board {
    final Floor floor;
    final Grid grid;
    final MonsterSlots monsters;

    /** Where the player stood when choosing the action. */
    final int origin;

    /** The player has not really acted, so they see nothing from their new tile. */
    private final boolean preview;

    int player;
    int health;
    int turn;
    boolean hasKey;
    boolean escaped;
    int bosses;
    int omen;
    List<Effect.Active> effects;

    /** The action takes no turn, so nothing answers it. */
    boolean instant;

    /** A sleeper that is hurt wakes no other. */
    boolean quiet;

    /** Attacks are over, so only the view from the player's new tile counts. */
    boolean settled;

    /** The ordinary word that has struck a monster this turn, or empty. */
    String word = "";

    /** What waits for the attacks to be over. */
    private List<Runnable> deferred = List.of();

    private Pieces<Rune> runes;
    private @Nullable List<Event> events;

    Board(Floor floor, State state, boolean preview) {
        this.preview = preview;
        this.floor = floor;
        grid = floor.grid();
        monsters = new MonsterSlots(state.monsters());
        origin = state.player();
        player = origin;
        health = state.health();
        turn = state.turn() + 1;
        hasKey = state.hasKey();
        bosses = state.bosses();
        omen = state.omen();
        effects = state.effects();
        runes = state.runes();
    }

    void defer(Runnable deed) {
        deferred = Stream.concat(deferred.stream(), Stream.of(deed)).toList();
    }

    /** Ends the attacks, and does what was waiting for that. */
    void settle() {
        settled = true;
        List<Runnable> due = deferred;
        deferred = List.of();
        due.forEach(Runnable::run);
    }

    Step finish() {
        State state = new State(
                player,
                Math.max(0, health),
                instant ? turn - 1 : turn,
                hasKey,
                escaped,
                bosses,
                effectsLeft(),
                omen,
                monsters.survivors(),
                runes);
        return new Step(state, events == null ? List.of() : events);
    }

    private List<Effect.Active> effectsLeft() {
        return effects.isEmpty() || instant
                ? effects
                : effects.stream()
                        .filter(active -> active.turns() > 1)
                        .map(active -> new Effect.Active(active.effect(), active.turns() - 1))
                        .toList();
    }

    Actor actor(int slot) {
        return new Actor(this, slot);
    }

    @Nullable
    Actor actorAt(int tile) {
        int slot = monsters.at(tile);
        return slot == MonsterSlots.NOBODY ? null : actor(slot);
    }

    /** The monsters that pass a test, in the order of their slots. */
    List<Actor> actors(Predicate<Actor> wanted) {
        List<Actor> found = new ArrayList<>();
        for (int slot = 0; slot < monsters.size(); slot++) {
            Actor actor = actor(slot);
            if (!actor.gone() && wanted.test(actor)) {
                found.add(actor);
            }
        }
        return found;
    }

    boolean occupied(int tile) {
        return tile == player || monsters.at(tile) != MonsterSlots.NOBODY;
    }

    /** Whether a tile holds nothing at all, so that something may spawn there. */
    boolean free(int tile) {
        return !occupied(tile)
                && tile != omen
                && tile != floor.start()
                && tile != floor.door()
                && (hasKey || tile != floor.key())
                && floor.featureAt(tile) == null
                && runes.at(tile) == null;
    }

    void addRune(Rune rune) {
        List<Rune> more = new ArrayList<>(runes);
        more.add(rune);
        runes = Pieces.of(more);
        if (inView(rune.tile())) {
            record(new Event.RuneAppeared(rune.tile(), rune.letter()));
        }
    }

    /** Picks up any rune under the player. */
    void takeRune() {
        Rune rune = runes.at(player);
        if (rune != null) {
            List<Rune> rest = new ArrayList<>(runes);
            rest.remove(rune);
            runes = Pieces.of(rest);
            record(new Event.RuneTaken(rune.letter()));
        }
    }

    /** Hurts the player, unless they are shielded. */
    void hurtPlayer(Cause cause, int damage) {
        if (health <= 0) {
            return;
        }
        for (Effect.Active active : effects) {
            if (active.effect().shields()) {
                record(new Event.PlayerShielded(cause));
                return;
            }
        }
        int lost = floor.puzzle() ? health : damage;
        health -= lost;
        record(new Event.PlayerHurt(player, cause, lost));
    }

    /** Records an event if the player can see the tile it happens on, and says whether they could. */
    boolean witness(Event.OfMonster event) {
        boolean seen = event.tile() != TileMap.NOWHERE && inView(event.tile());
        if (seen) {
            record(event);
        }
        return seen;
    }

    private boolean inView(int tile) {
        return (!preview && grid.sees(player, tile)) || (!settled && grid.sees(origin, tile));
    }

    /** Records something that the player feels or hears, wherever it happens. */
    void record(Event event) {
        if (events == null) {
            events = new ArrayList<>();
        }
        events.add(event);
    }
}
