package keyward.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Level;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.run.CastOption;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.solver.Bot;
import keyward.solver.BotPlayer;
import keyward.spell.LetterBag;
import keyward.words.Dictionary;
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

/**
 * The search for the best common word, in views of 6 to 10 monsters that a bot meets on standard floors.
 * The rack is full, and the time includes working out the distances.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class ThreadBench {
    private static final int POSITIONS = 300;

    /** None, an ordinary build, the costliest single boons, and the costliest five together. */
    @Param({"", "silk braid spindle skewer hiss", "flourish", "chant", "joker", "chant joker satchel flourish silk"})
    public String boons;

    private final Spellbook spellbook = new Spellbook(Dictionary.shipped());
    private final List<Game> positions = new ArrayList<>();
    private int next;

    @Setup
    public void setUp() {
        List<Boon> held = Stream.of(boons.split(" "))
                .flatMap(name -> Stream.ofNullable(Boons.named(name)))
                .toList();
        Hero hero = new Hero(99, "", held, List.of(), List.of(), List.of());
        for (int seed = 1; positions.size() < POSITIONS; seed++) {
            Level level = Generator.STANDARD.level(Seed.of(seed), 2 + seed % 8);
            Game game = Game.start(Dungeon.of(null, Difficulty.STANDARD, null, List.of(level)));
            game = Maps.with(Maps.with(game, hero), game.state().withHealth(hero.maxHealth()));
            BotPlayer walker = new BotPlayer(Bot.DODGER);
            while (game.status() == Status.PLAYING && game.turn() < 150) {
                int seen = game.view().seen().monsters().size();
                if (seen >= 6 && seen <= 10 && game.turn() % 3 == 0) {
                    positions.add(Maps.with(
                            game, hero.withRack(LetterBag.draw("", hero.rackSize(), new Rng(positions.size())))));
                }
                game = Maps.turn(game, new Command.Go(walker.choose(game.view())))
                        .after();
            }
        }
    }

    @Benchmark
    public List<CastOption> best() {
        return spellbook.best(positions.get(next++ % positions.size()), 4);
    }
}
