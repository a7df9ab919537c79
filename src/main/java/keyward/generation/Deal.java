package keyward.generation;

import java.util.ArrayList;
import java.util.List;
import keyward.grid.Grid;
import keyward.random.Deck;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.rules.Monster;
import org.jspecify.annotations.Nullable;

/** The deal: the player, the door, the key, the monsters and any carving, in that order, off one shuffled list. */
final class Deal {
    /** The player, the door and the key. */
    static final int PIECES = 3;

    private static final int RUNES = 4;

    private final Seed seed;
    private final int depth;
    private final int monsters;
    private final @Nullable Kind boss;
    private final Roster roster;
    private final Clock clock;
    private final Feature.@Nullable Type carving;

    /** @param roomy whether the floor is large enough for a boss and a carving */
    Deal(Seed seed, int depth, int monsters, int clockPeriod, boolean roomy) {
        this.seed = seed;
        this.depth = depth;
        this.monsters = monsters;
        roster = Roster.at(depth);
        boss = roomy ? Roster.boss(seed, depth) : null;
        clock = new Clock(clockPeriod, roster.reinforcements(), RUNES, 1);
        carving = roomy ? Depth.at(depth).carving() : null;
    }

    Floor onto(Grid grid, int attempt) {
        Deck tiles = new Deck(grid.safeTiles(), seed.stream("deal", depth, attempt));
        int player = tiles.draw();
        int door = tiles.draw();
        int key = tiles.draw();
        Rng kinds = seed.stream("kinds", depth, attempt);
        List<Monster> dealt = new ArrayList<>(monsters);
        for (int i = 0; i < monsters; i++) {
            dealt.add(Monster.dealt(boss != null && i == 0 ? boss : roster.pick(i, kinds), tiles.draw()));
        }
        List<Feature> features = carving == null || tiles.remaining() == 0
                ? List.of()
                : List.of(new Feature(carving, tiles.draw(), Carvings.text(carving, seed, depth)));
        return new Floor(grid, player, door, key, dealt, features, clock, Kit.NONE);
    }
}
