package keyward.generation;

import java.util.ArrayList;
import java.util.List;
import keyward.random.Rng;
import keyward.rules.Kind;

/** Which kinds of monster a depth deals, read from the monster table. */
final class Roster {
    /** One for each depth, then one for all that are deeper. */
    private static final Roster[] BY_DEPTH = new Roster[Depth.COUNT + 1];

    static {
        for (int i = 0; i < BY_DEPTH.length; i++) {
            BY_DEPTH[i] = new Roster(i + 1);
        }
    }

    private final List<Kind> newcomers = new ArrayList<>();
    private final List<Kind> possible = new ArrayList<>();
    private final List<Kind> reinforcements;
    private final int[] weights;

    private Roster(int depth) {
        int tier = Math.min(depth, Depth.COUNT);
        List<Kind> sent = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            if (kind.frequency() > 0 && kind.firstDepth() <= tier && tier <= kind.lastDepth()) {
                possible.add(kind);
                if (kind.firstDepth() == depth) {
                    newcomers.add(kind);
                }
                if (kind.reinforces()) {
                    sent.add(kind);
                }
            }
        }
        reinforcements = List.copyOf(sent);
        weights = new int[possible.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = possible.get(i).frequency();
        }
    }

    static Roster at(int depth) {
        return BY_DEPTH[Math.min(depth, BY_DEPTH.length) - 1];
    }

    /** A depth always shows the kinds that are new at it, as far as there are monsters to go round. */
    Kind pick(int index, Rng rng) {
        return index < newcomers.size() ? newcomers.get(index) : possible.get(rng.weighted(weights));
    }

    /** The kinds that can come looking for the player. */
    List<Kind> reinforcements() {
        return reinforcements;
    }
}
