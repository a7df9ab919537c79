package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Aisles awash with ink, along which a short word reaches far. */
final class Library extends Region {
    Library() {
        super("library", 2, new Colours(0xc76f87, 0x73384a, 0x33212a), "A thread runs free over spilt ink.");
    }

    @Override
    public List<String> layouts() {
        return List.of("stacks", "halls", "stacks");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.INK, 5, 12));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("momss fosms", "qsomn fomss", "qmosp");
    }

    @Override
    String latecomers() {
        return "sm";
    }
}
