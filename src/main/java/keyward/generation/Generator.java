package keyward.generation;

import java.util.List;
import keyward.content.regions.Region;
import keyward.grid.Grid;
import keyward.grid.GridBuilder;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Floor;
import keyward.solver.Proof;
import keyward.solver.Search;
import keyward.solver.Solver;

/** Makes the floors of one shape and difficulty. It holds no state, so threads can share it. */
public record Generator(Shape shape, Difficulty difficulty) {
    public static final Generator STANDARD = new Generator(Shape.STANDARD, Difficulty.STANDARD);

    private static final int MAX_DEALS = 400;

    /** After this many deals, a dull floor is better than an unproved one. */
    private static final int CHOOSY_DEALS = 300;

    private static final int DEALS_PER_LAYOUT = 25;

    /** Each time that this many deals have defeated the prover, the next are thinner. So a proof comes at any rank. */
    private static final int FAILURES_PER_THINNING = 6;

    private static final int BASE_NODES = 150;
    private static final int NODES_PER_STEP = 4;
    private static final int BOSS_NODES = 500;

    /** The most work spent on one floor, in the solver's units. It is what bounds the wait for a huge shape. */
    private static final long WORK = 40_000_000;

    private static final int WORK_PER_TILE = 12;
    private static final int ROOMY_SIDE = 9;

    /**
     * The floor at a depth: the first deal that is proved and not dull.
     *
     * @throws IllegalArgumentException if the pieces do not fit, as {@link Shape#requireRoom} says
     */
    public Level level(Seed seed, int depth) {
        if (shape.monsters() != null || shape.density() != null) {
            shape.requireRoom(depth);
        }
        Shape.Size size = shape.sizeAt(depth);
        boolean roomy = Math.min(size.width(), size.height()) >= ROOMY_SIDE;
        Roster roster = new Roster(seed, depth, this, roomy);
        Layout layout = layout(seed, depth, roster, roomy);
        Region region = roomy ? roster.region : null;
        int monsters = monsters(depth);
        Grid grid = terrain(seed, depth, 0, layout, roster.region, roomy);
        Floor first = roster.deal(grid, 0, 0);
        int failures = 0;
        long work = shape.unproved() ? 0 : WORK;
        for (int attempt = 0; attempt < MAX_DEALS && work > 0; attempt++) {
            if (attempt > 0 && attempt % DEALS_PER_LAYOUT == 0) {
                grid = terrain(seed, depth, attempt, layout, roster.region, roomy);
            }
            Floor floor = attempt == 0 ? first : roster.deal(grid, attempt, failures / FAILURES_PER_THINNING);
            boolean choosy = roomy && monsters > 0 && attempt < CHOOSY_DEALS && work > 3 * WORK / 4;
            work -= (long) WORK_PER_TILE * size.tiles();
            if (choosy && (Interest.ambushes(floor) || (roster.boss != null && floor.boss() == null))) {
                continue;
            }
            Search search = Search.unhurt(floor);
            int steps = search.toKey().to(floor.start()) + search.toKey().to(floor.door());
            int fight = floor.boss() == null ? 0 : BOSS_NODES;
            int budget = Math.min(BASE_NODES + fight + NODES_PER_STEP * steps, Solver.budget(floor, work));
            if (budget < steps || (choosy && (Interest.isShort(floor, search) || Interest.isStroll(floor, search)))) {
                continue;
            }
            Search.Result result = search.from(floor.arrive(1), budget);
            if (result.route() != null) {
                return new Level(floor, seed, depth, region, layout, Proof.of(result.route()), 0, Notes.NONE);
            }
            work -= (long) result.nodes() * Solver.workPerNode(floor);
            failures++;
        }
        return new Level(first, seed, depth, region, layout, Proof.NONE, 0, Notes.NONE);
    }

    /** The number asked for, or the depth's own, thinned out if the floor is too small for it. */
    public int monsters(int depth) {
        if (shape.monsters() != null) {
            return shape.monsters();
        }
        int own = (Depth.at(depth).monsters() * difficulty.monsterPercent() + 50) / 100;
        return Math.min(own, (shape.capacity(depth) + 3) / 4);
    }

    /** The one asked for, or else rings for a boss, or the region's in turn. */
    private Layout layout(Seed seed, int depth, Roster roster, boolean roomy) {
        if (shape.layout() != null || !roomy) {
            return shape.layout() != null ? shape.layout() : Layout.OPEN;
        }
        int floorOfAct = Depth.at(depth).floorOfAct();
        List<String> own = roster.region.layouts();
        return roster.boss != null
                ? Layout.RINGS
                : Layout.parse(own.get(
                        (seed.stream("plan", depth - floorOfAct, 0).below(own.size()) + floorOfAct) % own.size()));
    }

    private Grid terrain(Seed seed, int depth, int attempt, Layout layout, Region region, boolean roomy) {
        Shape.Size size = shape.sizeAt(depth);
        Shape.Density density = shape.density();
        Rng plan = seed.stream("layout", depth, attempt);
        GridBuilder sketch = layout.carve(size.width(), size.height(), plan);
        Rng rng = seed.stream("terrain", depth, attempt);
        int needed = Deal.PIECES + monsters(depth);
        int mostWalls = size.tiles() - needed;
        if (density != null) {
            new Masonry(sketch, rng)
                    .limitWalls(
                            density.fewestWalls(size.tiles()), Math.min(mostWalls, density.mostWalls(size.tiles())));
        } else if (layout != Layout.OPEN) {
            new Masonry(sketch, rng).limitWalls(0, mostWalls);
        }
        if (roomy && shape.layout() != Layout.OPEN) {
            new Landscape(sketch, rng, needed + 1).spread(region);
        }
        return sketch.finish();
    }
}
