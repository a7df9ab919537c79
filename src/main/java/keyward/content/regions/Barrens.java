package keyward.content.regions;

import java.util.List;
import keyward.grid.Terrain;

/** Salt flats, where a word must go round. */
final class Barrens extends Region {
    Barrens() {
        super("barrens", 3, new Colours(0xcfc79f, 0x75704f, 0x2f2d24), "No thread crosses salt.");
    }

    @Override
    public List<String> layouts() {
        return List.of("open", "caves", "halls");
    }

    @Override
    public List<Patches> ground() {
        return List.of(new Patches(Terrain.SALT, 3, 8));
    }

    @Override
    List<String> packsByFloor() {
        return List.of("zusts sutus vusct", "vsuts zcuts", "vzust");
    }

    @Override
    String latecomers() {
        return "su";
    }
}
