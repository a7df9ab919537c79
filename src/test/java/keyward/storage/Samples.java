package keyward.storage;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import keyward.content.boons.Boon;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Shape;
import keyward.grid.Move;
import keyward.random.Seed;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.run.Turn;
import keyward.storage.disk.Save;
import keyward.storage.format.DungeonFile;
import keyward.storage.format.History;
import keyward.storage.format.RunFile;
import keyward.storage.json.JsonIn;
import keyward.tools.Player;
import keyward.words.Dictionary;
import org.junit.jupiter.api.function.Executable;

/** Dungeons and runs for tests of files. None depends on what a seed deals. */
public final class Samples {
    public static final Spellbook SPELLBOOK = new Spellbook(Dictionary.shipped());

    /** Nothing happens here: the player may pace east and west for ever. Two steps south win. */
    public static final String CALM = """
            {"width": 4, "height": 3, "player": {"x": 1, "y": 1}, "key": {"x": 1, "y": 2}, "door": {"x": 1, "y": 3}}
            """;

    /** The player is safe, and monsters across the chasm follow each step. */
    public static final String MOAT = """
            {"map": [".........", "........:", ":::::::::", ".........", "........."],
             "player": {"x": 4, "y": 1}, "key": {"x": 1, "y": 1}, "door": {"x": 1, "y": 2},
             "monsters": [{"x": 2, "y": 4}, {"x": 7, "y": 5, "kind": "hound"}]}
            """;

    private Samples() {}

    public static History begin(String dungeon) throws BadFileException {
        return History.begin(
                "test", Mode.ORDINARY, Game.start(DungeonFile.parse(dungeon, "test", Difficulty.STANDARD)), null);
    }

    /** A practice run with health to spare, so that it sees much. */
    public static History generated(long seed, int floors) {
        Generator generator =
                new Generator(new Shape(null, null, floors, null, null, false), new Difficulty("hardy", 60, 100, 30));
        return History.begin("test", Mode.PRACTICE, Game.start(Dungeon.generated(Seed.of(seed), generator)), null);
    }

    /** Plays turns on a run, which must allow them. */
    public static void play(Save save, String... commands) {
        for (String command : commands) {
            save.record((Turn) save.history().run().play(Command.parse(command)));
        }
    }

    /** Steps east and west. */
    public static void pace(Save save, int turns) {
        for (int i = 0; i < turns; i++) {
            play(save, save.history().current().turn() % 2 == 0 ? "east" : "west");
        }
    }

    /** Plays a bot's moves, mixed with every other kind of command, and returns the turns. */
    public static List<Turn> wander(History history, long seed, int most) {
        Random random = new Random(seed);
        Player player = new Player(Player.Style.SLEEPWALKER, SPELLBOOK);
        List<Turn> turns = new ArrayList<>();
        while (turns.size() < most && history.current().status() == Status.PLAYING) {
            Game game = history.current();
            Command command =
                    random.nextInt(4) == 0 || !game.offer().isEmpty() ? whim(game, random) : player.choose(game);
            if (history.run().play(command) instanceof Turn turn) {
                history.add(turn);
                turns.add(turn);
            }
        }
        return turns;
    }

    /** Any command at all, which may well be refused. */
    public static Command whim(Game game, Random random) {
        if (!game.offer().isEmpty()) {
            return new Command.Choose(
                    game.offer().get(random.nextInt(game.offer().size())));
        }
        List<Command> commands = new ArrayList<>(List.of(Command.Simple.values()));
        Move direction = Move.DIRECTIONS.get(random.nextInt(4));
        commands.add(new Command.Go(direction));
        commands.add(new Command.Drop((char) ('a' + random.nextInt(26))));
        for (Boon boon : game.hero().actions()) {
            commands.add(new Command.Use(boon, boon.aimed() ? direction : Move.WAIT));
        }
        return commands.get(random.nextInt(commands.size()));
    }

    public static String text(History history) {
        return String.join("", RunFile.parts(history.snapshot()));
    }

    public static History parse(String text) throws BadFileException {
        JsonIn in = new JsonIn(text, "test.json");
        return RunFile.parse(in.first(), in, text);
    }

    public static void assertRefused(String cause, Executable action) {
        String message = assertThrows(BadFileException.class, action).getMessage();
        assertTrue(message.contains(cause), message);
    }

    /** A run in which the player has stepped east and west so many times. */
    public static History paced(int turns) throws BadFileException {
        History history = begin(MOAT);
        for (int i = 0; i < turns; i++) {
            play(history, i % 2 == 0 ? "east" : "west");
        }
        return history;
    }

    public static void play(History history, String command) {
        history.add((Turn) history.run().play(Command.parse(command)));
    }
}
