package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Open ground, where grass hides a pack until it is close. */
final class Gardens extends Region {
    Gardens() {
        super("gardens", 1, new Colours(0x87a05f, 0x4a5c32, 0x252e1e), "Tall grass hides whatever waits in it.");
    }

    @Override
    public List<String> layouts() {
        return List.of("open", "rings", "caves");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.GRASS, 4, 12));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("rer rra", "brah pear", "hareh bparh", "hbarh");
    }

    @Override
    String latecomers() {
        return "rh";
    }
}
