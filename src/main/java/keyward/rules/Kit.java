package keyward.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a floor hands the player on arrival. The rules only carry it and name the floor by it; the run gives it meaning.
 *
 * @param rack the letters that replace the player's, or null to fill the rack as usual
 * @param health the player's health and maximum health, or 0 to leave them
 * @param boons the names of boons that the player gains
 * @param puzzle the player has nothing but this kit, sees the whole floor, and fails at any hit
 */
public record Kit(@Nullable String rack, int health, List<String> boons, boolean puzzle) {
    public static final Kit NONE = new Kit(null, 0, List.of());

    public Kit {
        boons = List.copyOf(boons);
    }

    public Kit(@Nullable String rack, int health, List<String> boons) {
        this(rack, health, boons, false);
    }

    /** A puzzle's kit, which leaves nothing to the run. With no health given, the player has 1. */
    public static Kit puzzle(String rack, int health, List<String> boons) {
        return new Kit(rack, Math.max(1, health), boons, true);
    }
}
