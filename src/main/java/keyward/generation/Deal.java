package keyward.generation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import keyward.grid.Grid;
import keyward.grid.TileMap;
import keyward.random.Deck;
import keyward.random.Rng;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.rules.Monster;
import keyward.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The deal: the player, the door and the key come first off one shuffled list of tiles. Each pack's leader takes the
 * next tile that is out of the player's way, and its followers are drawn from the tiles near it. The first pack guards
 * the key.
 */
final class Deal {
    /** The player, the door and the key. */
    static final int PIECES = 3;

    /** A follower is at most this many king's moves from its leader, and a guard from what it guards. */
    private static final int NEAR = 2;

    /** How many tiles a leader may pass over for being too near the player or another pack. */
    private static final int PICKY_DRAWS = 12;

    /** Leaders this many steps apart make packs that wake separately, as a rule. */
    private static final int PACK_SPACING = 6;

    private final Grid grid;
    private final Deck tiles;
    private final Rng rng;
    private final BitSet taken = new BitSet();
    private final List<Monster> monsters = new ArrayList<>();
    private final List<Integer> leaders = new ArrayList<>();
    private int free;

    final int player;
    final int door;
    final int key;

    /** Where the boss was dealt, if one was. */
    int throne = TileMap.NOWHERE;

    Deal(Grid grid, Rng shuffle, Rng rng) {
        this.grid = grid;
        this.rng = rng;
        tiles = new Deck(grid.safeTiles(), shuffle);
        free = tiles.remaining();
        player = take(next());
        door = take(next());
        key = take(next());
    }

    private int next() {
        int tile = tiles.draw();
        while (taken.get(tile)) {
            tile = tiles.draw();
        }
        return tile;
    }

    private int take(int tile) {
        taken.set(tile);
        free--;
        return tile;
    }

    /** Deals each monster onto the next tile, wherever that is. */
    void scatter(List<Kind> kinds) {
        kinds.forEach(kind -> monsters.add(Monster.dealt(kind, take(next()))));
    }

    /** Deals a boss as near the middle as it fits, if it has at most so many parts, and gives their number. */
    int enthrone(Kind boss, int most) {
        int middle = grid.tile((grid.width() + 1) / 2, (grid.height() + 1) / 2);
        for (int tile : near(middle)) {
            List<Monster> body = boss.dealtAt(grid, tile, part -> grid.safe(part) && !taken.get(part));
            if (!body.isEmpty() && body.size() <= most) {
                body.forEach(part -> take(part.tile()));
                monsters.addAll(body);
                leaders.add(tile);
                throne = tile;
                return body.size();
            }
        }
        return 0;
    }

    /** Deals a pack around a tile, or around a leader of its own if that is {@code NOWHERE}. */
    void pack(List<Kind> kinds, int guarded, boolean awake) {
        int centre = guarded == TileMap.NOWHERE ? leaderTile() : guarded;
        leaders.add(centre);
        List<Integer> spots = near(centre);
        for (int i = 0; i < kinds.size() && free > 0; i++) {
            Monster dealt = Monster.dealt(kinds.get(i), take(i < spots.size() ? spots.get(i) : spareTile()));
            monsters.add(awake ? dealt.awake() : dealt);
        }
    }

    private int leaderTile() {
        int tile = spareTile();
        for (int tries = 0; tries < PICKY_DRAWS && crowded(tile); tries++) {
            tile = spareTile();
        }
        return tile;
    }

    /** Only the latest leaders are looked at, so that the largest floors are dealt in linear time. */
    private boolean crowded(int tile) {
        return grid.span(tile, player) <= Rules.NOTICE_SPAN + NEAR
                || leaders.subList(Math.max(0, leaders.size() - 8), leaders.size()).stream()
                        .anyMatch(leader -> grid.span(tile, leader) < PACK_SPACING);
    }

    /** A free tile. Those that leaders passed over come round again once the list has run out. */
    private int spareTile() {
        while (tiles.remaining() > 0) {
            int tile = tiles.draw();
            if (!taken.get(tile)) {
                return tile;
            }
        }
        int first = rng.below(grid.safeTileCount());
        for (int i = 0; i < grid.safeTileCount(); i++) {
            int tile = grid.safeTile((first + i) % grid.safeTileCount());
            if (!taken.get(tile)) {
                return tile;
            }
        }
        return TileMap.NOWHERE;
    }

    /** The free tiles in sight of a centre and near it: the centre first, and the rest shuffled. */
    private List<Integer> near(int centre) {
        List<Integer> found = new ArrayList<>();
        for (int dy = -NEAR; dy <= NEAR; dy++) {
            for (int dx = -NEAR; dx <= NEAR; dx++) {
                int tile = centre + grid.tile(dx, dy);
                if (grid.contains(grid.x(centre) + dx, grid.y(centre) + dy)
                        && grid.safe(tile)
                        && !taken.get(tile)
                        && grid.sees(centre, tile)) {
                    found.add(rng.below(found.size() + 1), tile);
                }
            }
        }
        if (found.remove(Integer.valueOf(centre))) {
            found.add(0, centre);
        }
        return found;
    }

    /** The floor, with a carving on the next tile if one is wanted and a tile is left. */
    Floor finish(Feature.@Nullable Type carving, String text, Clock clock) {
        List<Feature> features =
                carving == null || free == 0 ? List.of() : List.of(new Feature(carving, spareTile(), text));
        return new Floor(grid, player, door, key, monsters, features, clock, Kit.NONE);
    }
}
