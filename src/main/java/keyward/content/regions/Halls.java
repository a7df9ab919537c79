package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Long views, cut by chasms that only threads, shots and fliers cross. */
final class Halls extends Region {
    Halls() {
        super("halls", 2, new Colours(0x9787c7, 0x554a7d, 0x282439), "Words cross a chasm, and most feet do not.");
    }

    @Override
    public List<String> layouts() {
        return List.of("halls", "halls", "rings");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.CHASM, 4, 14));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("klaia galka", "gliad dialk", "dkgal");
    }

    @Override
    String latecomers() {
        return "al";
    }
}
