package keyward.content.ranks;

import java.util.List;

/** The rank table, from rank 1. Rank 0 is the game with none of them. */
public final class Ranks {
    public static final List<Rank> ALL = List.of(
            new Escorts(),
            new Sentries(),
            new Weariness(),
            new Patrols(),
            new DryInk(),
            new Legions(),
            new ThinBag(),
            new Strangers(),
            new Famine(),
            new Scorn());

    private Ranks() {}

    /** The rules in force at a rank. */
    public static List<Rank> upTo(int rank) {
        return ALL.subList(0, rank);
    }
}
