package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Embers that do the killing for a player who can spare the letters. */
final class Forge extends Region {
    Forge() {
        super(
                "forge",
                3,
                new Colours(0xd7743f, 0x7a3a1c, 0x35221a),
                "Embers burn only monsters, and their letters with them.");
    }

    @Override
    public List<String> layouts() {
        return List.of("halls", "rooms", "caves");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.EMBERS, 2, 3));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("dxeii xiimm", "dxixi nxiid", "xdixi");
    }

    @Override
    String latecomers() {
        return "im";
    }
}
