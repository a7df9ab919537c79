package keyward.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import keyward.grid.TileMap;
import org.jspecify.annotations.Nullable;

/** The monsters during one step. Each keeps its slot until the step ends; one that is gone stands nowhere. */
final class MonsterSlots {
    static final int NOBODY = -1;

    /** Above this many monsters, an index is quicker than looking through them all. */
    private static final int FEW = 48;

    private Monster[] monsters;

    /** Whether each has used up its turn. */
    private boolean[] acted;

    private int gone;
    private @Nullable Map<Integer, Integer> slotByTile;

    MonsterSlots(Pieces<Monster> before) {
        monsters = new Monster[before.size()];
        acted = new boolean[monsters.length];
        for (int slot = 0; slot < monsters.length; slot++) {
            monsters[slot] = before.get(slot);
        }
    }

    int size() {
        return monsters.length;
    }

    Monster get(int slot) {
        return monsters[slot];
    }

    boolean gone(int slot) {
        return monsters[slot].tile() == TileMap.NOWHERE;
    }

    boolean acted(int slot) {
        return acted[slot];
    }

    void markActed(int slot) {
        acted[slot] = true;
    }

    void markReady(int slot) {
        acted[slot] = false;
    }

    /** Changes a monster, unless it is gone. */
    void set(int slot, Monster changed) {
        if (gone(slot)) {
            return;
        }
        if (slotByTile != null && monsters[slot].tile() != changed.tile()) {
            slotByTile.remove(monsters[slot].tile());
            slotByTile.put(changed.tile(), slot);
        }
        monsters[slot] = changed;
    }

    void remove(int slot) {
        gone += gone(slot) ? 0 : 1;
        set(slot, Monster.dealt(monsters[slot].kind(), TileMap.NOWHERE));
        acted[slot] = true;
    }

    /** Adds a monster that will not act until the next turn. */
    void add(Monster monster) {
        int slot = monsters.length;
        monsters = Arrays.copyOf(monsters, slot + 1);
        acted = Arrays.copyOf(acted, slot + 1);
        monsters[slot] = monster;
        acted[slot] = true;
        if (slotByTile != null) {
            slotByTile.put(monster.tile(), slot);
        }
    }

    /** The slot of the monster on a tile, or {@link #NOBODY}. */
    int at(int tile) {
        if (tile == TileMap.NOWHERE) {
            return NOBODY;
        }
        if (monsters.length > FEW) {
            return index().getOrDefault(tile, NOBODY);
        }
        for (int slot = 0; slot < monsters.length; slot++) {
            if (monsters[slot].tile() == tile) {
                return slot;
            }
        }
        return NOBODY;
    }

    private Map<Integer, Integer> index() {
        if (slotByTile == null) {
            slotByTile = new HashMap<>(2 * monsters.length);
            for (int slot = 0; slot < monsters.length; slot++) {
                slotByTile.put(monsters[slot].tile(), slot);
            }
        }
        return slotByTile;
    }

    /** Those that are left. The slots must not be used again. */
    Pieces<Monster> survivors() {
        Monster[] left = gone == 0 ? monsters : new Monster[monsters.length - gone];
        for (int slot = 0, count = 0; gone > 0 && slot < monsters.length; slot++) {
            if (!gone(slot)) {
                left[count++] = monsters[slot];
            }
        }
        return new Pieces<>(left);
    }
}
