package keyward.generation;

import java.util.ArrayList;
import java.util.List;
import keyward.random.Rng;
import keyward.rules.Kind;

/** Which kinds of monster a depth deals, read from the monster table. */
final class Roster {
    private final List<Kind> certain = new ArrayList<>();
    private final List<Kind> possible = new ArrayList<>();
    private final int[] weights;

    /** A depth always shows the kinds that are new at it, as far as there are monsters to go round. */
    Roster(int depth, boolean warden) {
        int tier = Math.min(depth, Depth.COUNT);
        if (warden) {
            certain.add(Kind.WARDEN);
        }
        for (Kind kind : Kind.values()) {
            if (kind.frequency() > 0 && kind.firstDepth() <= tier && tier <= kind.lastDepth()) {
                possible.add(kind);
                if (kind.firstDepth() == depth) {
                    certain.add(kind);
                }
            }
        }
        weights = new int[possible.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = possible.get(i).frequency();
        }
    }

    Kind pick(int index, Rng rng) {
        return index < certain.size() ? certain.get(index) : possible.get(rng.weighted(weights));
    }

    /** The kinds that can come looking for the player. */
    List<Kind> reinforcements() {
        List<Kind> kinds = new ArrayList<>(possible);
        kinds.retainAll(List.of(Kind.RAT, Kind.ARCHER, Kind.SPIDER, Kind.IMP, Kind.HOUND, Kind.LANCER));
        return kinds;
    }
}
