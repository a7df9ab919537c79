package keyward.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a floor hands the player on arrival. The rules only carry it and name the floor by it; the run gives it meaning.
 *
 * @param rack the letters that replace the player's, or null to fill the rack as usual
 * @param health the player's health and maximum health, or 0 to leave them
 * @param boons the names of boons that the player gains
 */
public record Kit(@Nullable String rack, int health, List<String> boons) {
    public static final Kit NONE = new Kit(null, 0, List.of());

    public Kit {
        boons = List.copyOf(boons);
    }
}
