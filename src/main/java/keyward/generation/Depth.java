package keyward.generation;

import java.util.List;
import keyward.content.monsters.Monsters;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.random.Seed;
import keyward.rules.Feature;
import keyward.rules.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What each depth of the standard dungeon is like, whatever its region. Deeper floors repeat the ten, with the last
 * one's size and numbers.
 *
 * @param floorOfAct counted from 0
 * @param group how many reinforcements come together
 */
public record Depth(int act, int floorOfAct, Shape.Size size, int monsters, int group, Feature.@Nullable Type carving) {
    static final int COUNT = 10;

    private static final Feature.Type WORD = Feature.Type.INSCRIPTION;
    private static final Feature.Type VAULT = Feature.Type.VAULT;

    private static final List<Depth> TABLE = List.of(
            new Depth(1, 0, new Shape.Size(15, 9), 6, 2, null),
            new Depth(1, 1, new Shape.Size(15, 11), 8, 2, WORD),
            new Depth(1, 2, new Shape.Size(17, 11), 13, 2, VAULT),
            new Depth(1, 3, new Shape.Size(17, 11), 10, 2, null),
            new Depth(2, 0, new Shape.Size(17, 11), 15, 3, WORD),
            new Depth(2, 1, new Shape.Size(17, 13), 17, 3, VAULT),
            new Depth(2, 2, new Shape.Size(17, 13), 10, 3, null),
            new Depth(3, 0, new Shape.Size(17, 15), 17, 3, WORD),
            new Depth(3, 1, new Shape.Size(17, 17), 23, 3, VAULT),
            new Depth(3, 2, new Shape.Size(17, 15), 22, 3, null));

    public static Depth at(int depth) {
        Depth row = TABLE.get((depth - 1) % COUNT);
        Depth last = TABLE.get(COUNT - 1);
        return depth <= COUNT
                ? row
                : new Depth(row.act, row.floorOfAct, last.size, last.monsters, last.group, row.carving);
    }

    /** The region of a depth. One draw serves all the floors of an act. */
    public static Region region(Seed seed, int depth) {
        Depth row = at(depth);
        List<Region> regions = Regions.ofAct(row.act);
        return regions.get(seed.stream("region", depth - row.floorOfAct, 0).below(regions.size()));
    }

    /** The bosses that may end the act at a depth: none unless it is an act's last floor. */
    public static List<Kind> bosses(int depth) {
        Depth row = at(depth);
        boolean endsAct = at(depth + 1).act != row.act;
        return Monsters.BOSSES.stream()
                .filter(finale -> endsAct && finale.act() == row.act)
                .map(Monsters.Finale::boss)
                .toList();
    }

    /** The boss of a depth, or null. */
    public static @Nullable Kind boss(Seed seed, int depth) {
        List<Kind> bosses = bosses(depth);
        return bosses.isEmpty()
                ? null
                : bosses.get(seed.stream("boss", depth, 0).below(bosses.size()));
    }
}
