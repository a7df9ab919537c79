package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** A garrison that fights in ranks. */
final class Keep extends Region {
    Keep() {
        super("keep", 3, new Colours(0xa9a9bd, 0x5c5c70, 0x292931), "Every room has its garrison, and its traps.");
    }

    @Override
    public List<String> layouts() {
        return List.of("rooms", "halls", "stacks");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.SPIKES, 4, 1), new Patches(Terrain.CHASM, 1, 10));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("jlolh ghhol", "qgolh jholh", "qgolh");
    }

    @Override
    String latecomers() {
        return "hl";
    }
}
