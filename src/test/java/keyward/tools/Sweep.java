package keyward.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.words.TrueWords;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;

/** Checks that every floor is proved, by playing each proof in an ordinary run from 1 health. */
public final class Sweep {
    private Sweep() {}

    /** Takes the number of floors, then the names of presets, each perhaps with a rank, as in {@code standard:5}. Exits with 1 if any floor fails. */
    public static void main(String[] args) {
        int floors = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
        List<String> presets = args.length > 1
                ? List.of(args).subList(1, args.length)
                : Presets.ALL.stream().map(Difficulty::name).toList();
        boolean sound = true;
        for (String preset : presets) {
            String[] parts = preset.split(":", -1);
            Generator named = Presets.named(parts[0]);
            Generator generator = new Generator(
                    named.shape(), named.difficulty().atRank(parts.length > 1 ? Integer.parseInt(parts[1]) : 0));
            int runs = (floors - 1) / generator.shape().floors() + 1;
            List<String> failures = failures(generator, runs);
            failures.forEach(System.out::println);
            System.out.println(preset + ": " + runs * generator.shape().floors() + " floors in " + runs + " runs, "
                    + failures.size() + " runs failed");
            sound &= failures.isEmpty();
        }
        System.exit(sound ? 0 : 1);
    }

    /** A line for each of the seeds 1 to {@code runs} that has a floor whose proof is missing or wrong. */
    static List<String> failures(Generator generator, int runs) {
        return LongStream.rangeClosed(1, runs)
                .parallel()
                .mapToObj(seed -> failure(Dungeon.generated(Seed.of(seed), generator), new Rng(seed)))
                .filter(failure -> !failure.isEmpty())
                .toList();
    }

    /** Empty if every floor's route leads out unhurt. */
    static String failure(Dungeon dungeon, Rng rng) {
        Game game = Game.start(dungeon);
        for (int depth = 1; depth <= dungeon.floors(); depth++) {
            String where = "seed " + dungeon.seed() + ", floor " + depth + ": ";
            if (!game.level().proof().proved()) {
                return where + "not proved";
            }
            game = Maps.with(Maps.with(game, randomHero(rng)), game.state().withHealth(1));
            try {
                game = Maps.walk(game, game.level().proof().route());
            } catch (AssertionError refused) {
                return where + refused.getMessage();
            }
            if (!game.state().escaped() || game.visit().damage() > 0) {
                return where + "the route does not lead out unhurt";
            }
            if (!game.offer().isEmpty()) {
                Boon boon = game.offer().get(rng.below(game.offer().size()));
                game = Maps.turn(game, new Command.Choose(boon)).after();
            }
        }
        return "";
    }

    private static Hero randomHero(Rng rng) {
        StringBuilder rack = new StringBuilder();
        for (int i = rng.below(8); i > 0; i--) {
            rack.append((char) rng.between('a', 'z'));
        }
        return new Hero(
                rng.between(1, 9),
                rack.toString(),
                some(Boons.ALL, rng),
                List.of(),
                some(TrueWords.ALL, rng),
                List.of());
    }

    private static <T> List<T> some(List<T> all, Rng rng) {
        List<T> some = new ArrayList<>(all);
        some.removeIf(item -> rng.chance(60));
        return some;
    }
}
