package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Ice that brings a pack on sooner than it should, and from odd sides. */
final class Glacier extends Region {
    Glacier() {
        super("glacier", 2, new Colours(0x8fc7e7, 0x4a7591, 0x1f2d38), "Monsters slide on the ice, and you do not.");
    }

    @Override
    public List<String> layouts() {
        return List.of("caves", "open", "rings");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.ICE, 4, 16));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("yhutb bkttb", "yubtb ytbhk", "ykbub");
    }

    @Override
    String latecomers() {
        return "b";
    }
}
