package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Rooms with traps in them, for luring a pack across. */
final class Cellars extends Region {
    Cellars() {
        super("cellars", 1, new Colours(0xaf875f, 0x6b4f36, 0x31281f), "Spikes lie in wait: lead a pack across them.");
    }

    @Override
    public List<String> layouts() {
        return List.of("rooms", "stacks", "halls");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.SPIKES, 4, 1));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("rrt rar", "orts frsa", "costa ossat", "coast");
    }

    @Override
    String latecomers() {
        return "sst";
    }
}
