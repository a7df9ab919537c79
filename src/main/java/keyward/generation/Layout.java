package keyward.generation;

import java.util.Locale;
import java.util.StringJoiner;
import keyward.grid.GridBuilder;
import keyward.grid.Terrain;
import keyward.random.Rng;

/** The ways to lay out walls. Each leaves all of its floor connected. */
public enum Layout {
    OPEN,
    ROOMS,
    CAVES,
    HALLS,
    RINGS,
    STACKS;

    /** Its name in files and on the command line. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Refuses anything else with an {@link IllegalArgumentException} whose message is for the player. */
    public static Layout parse(String text) {
        StringJoiner known = new StringJoiner(", ", "a layout is one of ", "");
        for (Layout layout : values()) {
            if (layout.id().equalsIgnoreCase(text.strip())) {
                return layout;
            }
            known.add(layout.id());
        }
        throw new IllegalArgumentException(known.toString());
    }

    /** Walls and bare floor of the given size. */
    public GridBuilder carve(int width, int height, Rng rng) {
        GridBuilder sketch = new GridBuilder(width, height, Terrain.FLOOR);
        switch (this) {
            case OPEN -> {}
            case ROOMS -> new Rooms(sketch, rng).carve();
            case CAVES -> new Caves(sketch, rng).carve();
            case HALLS -> new Halls(sketch, rng).carve();
            case RINGS -> new Rings(sketch, rng).carve();
            case STACKS -> new Stacks(sketch, rng).carve();
        }
        return sketch;
    }
}
