package keyward.content.effects;

import java.util.List;
import keyward.rules.Kind;

/** The table of what words can leave on the floor. */
public final class Obstacles {
    public static final Kind HEDGE = new Hedge();
    public static final Kind FLAME = new Flame();

    public static final List<Kind> ALL = List.of(HEDGE, FLAME);

    private Obstacles() {}
}
