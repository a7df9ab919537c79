package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** The last defences. */
final class Keep extends Region {
    Keep() {
        super("keep", 3, new Colours(0xa9a9bd, 0x5c5c70, 0x292931), "Every wall has its garrison.");
    }

    @Override
    public List<String> layouts() {
        return List.of("rooms", "halls", "stacks");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.SPIKES, 3, 1), new Patches(Terrain.CHASM, 1, 14));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("ghml nose", "mmla hhog", "nmgh");
    }

    @Override
    String latecomers() {
        return "hl";
    }
}
