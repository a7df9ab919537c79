package keyward.content.regions;

import java.util.List;

/** The region table. */
public final class Regions {
    public static final List<Region> ALL = List.of(
            new Cellars(),
            new Gardens(),
            new Grottoes(),
            new Halls(),
            new Library(),
            new Glacier(),
            new Keep(),
            new Forge(),
            new Barrens());

    private Regions() {}

    public static List<Region> ofAct(int act) {
        return ALL.stream().filter(region -> region.act() == act).toList();
    }
}
