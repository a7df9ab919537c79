package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Caves whose pools string a pack out into a line. */
final class Grottoes extends Region {
    Grottoes() {
        super("grottoes", 1, new Colours(0x4f9a94, 0x2a5a58, 0x1b2e2e), "Pools slow whatever wades after you.");
    }

    @Override
    public List<String> layouts() {
        return List.of("caves", "halls", "caves");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.WATER, 4, 14));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("tet rut", "true ret", "tutie lutre", "utile");
    }

    @Override
    String latecomers() {
        return "ur";
    }
}
