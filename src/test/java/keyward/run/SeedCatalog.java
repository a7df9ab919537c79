package keyward.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Layout;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.grid.Move;
import keyward.random.Rng;
import keyward.random.Seed;
import keyward.rules.Maps;
import keyward.rules.Rules;
import keyward.solver.Bot;
import keyward.solver.BotPlayer;
import keyward.storage.format.GameJson;

/** What some seeds mean under the current rules, as text that a person can read in a diff. */
final class SeedCatalog {

    private static final List<String> SEEDS = List.of("42", "0", "-1", "9223372036854775807", "Istanbul", "kqzb-twmd");
    private static final int TURNS_A_FLOOR = 150;

    private SeedCatalog() {}

    static String header(int version) {
        return "Rules version " + version + "\n";
    }

    static String text() {
        StringBuilder text = new StringBuilder(header(Rules.VERSION));
        for (String seed : SEEDS) {
            describe(text, seed, "standard", Generator.STANDARD, seed.equals(SEEDS.get(0)));
        }
        describe(text, "42", "harsh", new Generator(Shape.STANDARD, new Difficulty("harsh", 3, 130, 22)), false);
        for (Layout layout : Layout.values()) {
            Shape shape = new Shape(new Shape.Size(30, 9), 5, 1, layout, new Shape.Density(0.2, 0.35), false);
            describe(text, "1", "density 0.2-0.35", new Generator(shape, Difficulty.STANDARD), true);
        }
        Shape smallest = new Shape(new Shape.Size(2, 2), 1, 2, null, null, true);
        describe(text, "1", "unproved 2x2", new Generator(smallest, Difficulty.STANDARD), true);
        return text.toString();
    }

    private static void describe(StringBuilder text, String seed, String title, Generator generator, boolean maps) {
        Dungeon dungeon = Dungeon.generated(Seed.parse(seed), generator);
        text.append("\nSeed ").append(dungeon.seed()).append(", ").append(title).append('\n');
        for (int depth = 1; depth <= dungeon.floors(); depth++) {
            Level level = dungeon.level(depth).graded();
            text.append(String.format(
                    Locale.ROOT,
                    "%2d %s %-5s grade %d par %3d play %s\n",
                    depth,
                    level.floor().id(),
                    level.layout().id(),
                    level.grade(),
                    level.proof().par(),
                    play(level)));
            if (maps) {
                text.append((Maps.draw(level.floor(), level.floor().arrive(1)) + "\n"
                                + level.proof().route())
                        .indent(3));
            }
        }
    }

    /** Hashes a game in which a hero who has everything mixes a bot's moves with random boons and words. */
    private static String play(Level level) {
        Rng rng = new Rng(level.depth());
        Difficulty sturdy = new Difficulty("sturdy", Difficulty.MAX_HEALTH, 100, 0);
        Game game = Game.start(Dungeon.of(null, sturdy, null, List.of(level, level)));
        BotPlayer pilot = new BotPlayer(Bot.BEELINE);
        long hash = 0;
        for (int i = 0; i < TURNS_A_FLOOR && game.status() == Status.PLAYING; i++) {
            Command command = new Command.Go(pilot.choose(game.view()));
            if (!game.offer().isEmpty()) {
                command = new Command.Choose(
                        game.offer().get(rng.below(game.offer().size())));
            } else if (rng.chance(30)) {
                List<String> words = new ArrayList<>(List.of("rat", "bias", "hotel", "lounge", "swarm"));
                TrueWords.ALL.stream().map(TrueWord::word).forEach(words::add);
                String word = words.get(rng.below(words.size()));
                game = Maps.with(
                        game, new Hero(sturdy.health(), word + "eel", Boons.ALL, List.of(), TrueWords.ALL, List.of()));
                Boon boon = game.hero()
                        .actions()
                        .get(rng.below(game.hero().actions().size()));
                command = rng.chance(40)
                        ? Spellbook.cast(game, word)
                        : new Command.Use(boon, Move.DIRECTIONS.get(rng.below(4)));
            }
            game = game.play(command) instanceof Turn turn ? turn.after() : game;
            hash = Rng.fold(hash, GameJson.hash(game));
        }
        return Long.toHexString(hash);
    }
}
