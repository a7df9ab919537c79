package keyward.cli.floors;

import keyward.generation.Level;
import keyward.grid.Grid;
import keyward.ui.English;

/** The line above a map. */
final class Caption {
    private Caption() {}

    /** As in {@code Seed 42, floor 3: 19x15 caves, 7 monsters, ID 7kq2-m9xd-4tbw}. */
    static String of(Level level, int depth) {
        Grid grid = level.floor().grid();
        int monsters = level.floor().monsters().size();
        return (level.seed() == null ? "Floor " : "Seed " + level.seed() + ", floor ") + depth + ": "
                + grid.width() + "x" + grid.height()
                + (level.region() == null ? "" : " " + level.region().id() + ",")
                + (level.layout() == null ? "" : " " + level.layout().id())
                + ", " + English.count(monsters, "monster") + ", ID "
                + level.floor().id()
                + (level.notes().title().isEmpty() ? "" : "\n" + level.notes().title());
    }
}
