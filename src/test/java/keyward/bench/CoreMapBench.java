package keyward.bench;

import java.util.concurrent.TimeUnit;
import keyward.generation.Layout;
import keyward.grid.Distances;
import keyward.grid.Grid;
import keyward.grid.SeenTiles;
import keyward.grid.Sight;
import keyward.random.Rng;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import squidpony.squidai.DijkstraMap;
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;
import squidpony.squidgrid.mapping.DungeonGenerator;
import squidpony.squidgrid.mapping.DungeonUtility;
import squidpony.squidgrid.mapping.FlowingCaveGenerator;
import squidpony.squidgrid.mapping.styled.TilesetType;
import squidpony.squidmath.RNG;

/** Layouts, fields of view and distance maps at 80x24, beside SquidLib's. Both look and walk on the same map. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CoreMapBench {

    private static final int WIDTH = 80;
    private static final int HEIGHT = 24;

    private final Rng rng = new Rng(1);
    private final DungeonGenerator dungeons = new DungeonGenerator(WIDTH, HEIGHT, new RNG(1));
    private final FlowingCaveGenerator caves =
            new FlowingCaveGenerator(WIDTH, HEIGHT, TilesetType.DEFAULT_DUNGEON, new RNG(1));

    /** With the ring of wall that SquidLib counts as part of a map, this is 80x24 too. */
    private final Grid grid = Layout.ROOMS.carve(WIDTH - 2, HEIGHT - 2, rng).finish();

    private final int[] tiles = grid.safeTiles();
    private final SeenTiles blank = SeenTiles.blank(grid);
    private final double[][] light = new double[WIDTH][HEIGHT];
    private double[][] resistance;
    private DijkstraMap dijkstra;
    private int next;

    @Setup
    public void setUp() {
        char[][] map = new char[WIDTH][HEIGHT];
        for (int x = 0; x < WIDTH; x++) {
            for (int y = 0; y < HEIGHT; y++) {
                map[x][y] = grid.terrain(grid.tile(x, y)).symbol();
            }
        }
        resistance = DungeonUtility.generateSimpleResistances(map);
        dijkstra = new DijkstraMap(map, squidpony.squidgrid.Measurement.MANHATTAN);
    }

    /** A different tile each time, so that nothing is answered from a cache. */
    private int tile() {
        next = (next + 1) % tiles.length;
        return tiles[next];
    }

    @Benchmark
    public Grid roomsKeyward() {
        return Layout.ROOMS.carve(WIDTH, HEIGHT, rng).finish();
    }

    @Benchmark
    public char[][] roomsSquidLib() {
        return dungeons.generate();
    }

    @Benchmark
    public Grid cavesKeyward() {
        return Layout.CAVES.carve(WIDTH, HEIGHT, rng).finish();
    }

    @Benchmark
    public char[][] cavesSquidLib() {
        return caves.generate();
    }

    @Benchmark
    public SeenTiles viewKeyward() {
        return blank.seeing(grid, tile());
    }

    @Benchmark
    public double[][] viewSquidLib() {
        int tile = tile();
        return FOV.reuseFOVSymmetrical(
                resistance, light, grid.x(tile), grid.y(tile), Sight.RADIUS + 0.5, Radius.CIRCLE);
    }

    @Benchmark
    public Distances distancesKeyward() {
        return Distances.safely(grid, tile());
    }

    @Benchmark
    public double[][] distancesSquidLib() {
        int tile = tile();
        dijkstra.reset();
        dijkstra.setGoal(grid.x(tile), grid.y(tile));
        dijkstra.scan(null, null);
        return dijkstra.gradientMap;
    }
}
