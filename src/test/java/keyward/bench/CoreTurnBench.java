package keyward.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import keyward.grid.Move;
import keyward.grid.TileMap;
import keyward.random.Seed;
import keyward.rules.Floor;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Outcome;
import keyward.run.Turn;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One turn of a run on a 1000x1000 floor with 10,000 monsters, as the player wanders. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CoreTurnBench {

    @Param({"ASLEEP", "HUNTING"})
    public Mood mood;

    private Game start;
    private Game game;
    private int tries;

    @Setup
    public void setUp() {
        Game dealt = Game.start(Dungeon.generated(Seed.of(1), CoreFloorBench.generator(1000, 1000, 10_000, true)));
        Floor floor = dealt.floor();
        List<Monster> monsters = floor.monsters().stream()
                .map(old -> new Monster(old.tile(), old.kind(), old.health(), mood, 0, TileMap.NOWHERE, 0, false))
                .toList();
        start = Maps.with(dealt, keyward.rules.State.arriving(floor.start(), 9999, monsters));
        game = start;
    }

    /** Starts again every hundred turns, before the crowd thins. */
    @Benchmark
    public Game turn() {
        Outcome outcome;
        do {
            outcome = game.play(new Command.Go(Move.DIRECTIONS.get((tries++ >> 4) & 3)));
        } while (!(outcome instanceof Turn));
        game = game.turn() < 100 ? ((Turn) outcome).after() : start;
        return game;
    }
}
