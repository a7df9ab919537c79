package keyward.generation;

import java.util.ArrayList;
import java.util.List;
import keyward.content.monsters.Monsters;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Kind;
import org.jspecify.annotations.Nullable;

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
        List<Integer> frequencies = new ArrayList<>();
        for (Monsters.Row row : Monsters.TABLE) {
            if (!row.kind().boss() && row.firstDepth() <= tier && tier <= row.lastDepth()) {
                possible.add(row.kind());
                frequencies.add(row.frequency());
                if (row.firstDepth() == depth) {
                    newcomers.add(row.kind());
                }
                if (row.reinforces()) {
                    sent.add(row.kind());
                }
            }
        }
        reinforcements = List.copyOf(sent);
        weights = frequencies.stream().mapToInt(Integer::intValue).toArray();
    }

    /** The boss of a depth, drawn from those that the table puts there, or null. Deeper floors repeat the first ten. */
    static @Nullable Kind boss(Seed seed, int depth) {
        int tier = (depth - 1) % Depth.COUNT + 1;
        List<Kind> bosses = Monsters.TABLE.stream()
                .filter(row -> row.kind().boss() && row.firstDepth() <= tier && tier <= row.lastDepth())
                .map(Monsters.Row::kind)
                .toList();
        return bosses.isEmpty()
                ? null
                : bosses.get(seed.stream("boss", depth, 0).below(bosses.size()));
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
