package keyward.generation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keyward.content.monsters.Monsters;
import keyward.content.ranks.FloorPlan;
import keyward.content.ranks.Ranks;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.grid.Grid;
import keyward.grid.TileMap;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kind;
import org.jspecify.annotations.Nullable;

/** Who and what is dealt on one floor of one seed: its region's packs, its boss, its carving and its clock. */
final class Roster {
    private static final int RUNES = 2;

    private final Seed seed;
    private final int depth;
    private final Depth row;
    private final FloorPlan plan;
    private final boolean roomy;
    private final boolean uniform;
    private final boolean exact;
    private final List<List<Kind>> newPacks;
    private final List<List<Kind>> packs;
    private final Clock clock;

    final Region region;
    final @Nullable Kind boss;

    /** @param roomy whether the floor is large enough for packs, a boss and a carving */
    Roster(Seed seed, int depth, Generator generator, boolean roomy) {
        this.seed = seed;
        this.depth = depth;
        this.roomy = roomy;
        row = Depth.at(depth);
        region = Depth.region(seed, depth);
        exact = generator.shape().monsters() != null || !roomy;
        uniform = !roomy || (exact && generator.shape().unproved());
        plan = new FloorPlan(generator.monsters(depth), generator.difficulty().clockPeriod());
        Ranks.upTo(generator.difficulty().rank()).forEach(rank -> rank.plan(plan));
        boss = roomy && plan.monsters > 0 ? Depth.boss(seed, depth) : null;
        newPacks = region.newPacks(row.floorOfAct());
        packs = region.packs(row.floorOfAct());
        clock = roomy
                ? new Clock(plan.period, region.reinforcements(), RUNES, row.group())
                : new Clock(plan.period, List.of(Monsters.DEFAULT), RUNES, 1);
    }

    /** @param thinning how many tenths of the monsters to leave out, unless an exact number was asked for */
    Floor deal(Grid grid, int attempt, int thinning) {
        Rng rng = seed.stream("kinds", depth, attempt);
        Deal deal = new Deal(grid, seed.stream("deal", depth, attempt), rng);
        // A floor with exactly so many monsters counts each part of a boss among them.
        int body = boss == null || uniform ? 0 : deal.enthrone(boss, exact ? plan.monsters : Integer.MAX_VALUE);
        List<List<Kind>> chosen = choose(plan.monsters - (exact ? body : plan.monsters * thinning / 10), rng);
        if (uniform) {
            chosen.forEach(deal::scatter);
        } else {
            dealPacks(deal, chosen, rng);
        }
        Feature.Type carving = roomy ? row.carving() : null;
        return deal.finish(carving, carving == null ? "" : Carvings.text(carving, seed, depth), clock);
    }

    private void dealPacks(Deal deal, List<List<Kind>> chosen, Rng rng) {
        if (plan.strangers && !exact && !chosen.isEmpty()) {
            List<Region> others = Regions.ofAct(Math.min(3, row.act() + 1)).stream()
                    .filter(other -> !other.equals(region))
                    .toList();
            chosen.add(pick(pick(others, rng).newPacks(0), rng));
        }
        // The first packs guard the key, the boss and the door, in that order.
        List<Integer> posts = Stream.of(deal.key, deal.throne, plan.doorGuarded ? deal.door : TileMap.NOWHERE)
                .filter(tile -> tile != TileMap.NOWHERE)
                .toList();
        for (int i = 0; i < chosen.size(); i++) {
            List<Kind> pack = new ArrayList<>(chosen.get(i));
            if (!plan.escorts.isEmpty() && !exact && i == 0) {
                pack.add(pick(plan.escorts, rng));
            }
            int guarded = i < posts.size() ? posts.get(i) : TileMap.NOWHERE;
            deal.pack(pack, guarded, guarded == TileMap.NOWHERE && i >= chosen.size() - plan.patrols);
        }
    }

    /** Packs that come to so many monsters, starting with one that is new on this floor. None is left to stand alone. */
    private List<List<Kind>> choose(int monsters, Rng rng) {
        List<List<Kind>> chosen = new ArrayList<>();
        for (int left = monsters; left > 0; ) {
            List<Kind> pack = new ArrayList<>(pick(chosen.isEmpty() ? newPacks : packs, rng));
            if (left == pack.size() + 1) {
                pack.add(pack.get(pack.size() - 1));
            }
            chosen.add(pack.subList(0, Math.min(left, pack.size())));
            left -= pack.size();
        }
        return chosen;
    }

    private static <T> T pick(List<T> choices, Rng rng) {
        return choices.get(rng.below(choices.size()));
    }
}
