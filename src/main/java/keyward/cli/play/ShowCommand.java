package keyward.cli.play;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import keyward.cli.common.Environment;
import keyward.cli.common.Exit;
import keyward.cli.common.OutputFile;
import keyward.cli.common.UsageException;
import keyward.content.heroes.Heroes;
import keyward.grid.Grid;
import keyward.puzzle.Snapshot;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.run.Status;
import keyward.storage.BadFileException;
import keyward.storage.disk.OpenedFile;
import keyward.storage.disk.SaveFolder;
import keyward.storage.format.DungeonFile;
import keyward.storage.format.GameJson;
import keyward.storage.format.History;
import keyward.storage.json.JsonOut;
import keyward.ui.Summary;
import keyward.ui.plain.Plain;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keyward show}. */
@Command(name = "show", description = "Say how a saved run stands, or how a run in a dungeon file would start.")
public final class ShowCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(paramLabel = "FILE-OR-NAME", description = "A saved run, a recording or a dungeon file.")
    private String name = "";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--dungeon", description = "Print the position as a dungeon file that starts there.")
    private boolean asDungeon;

    @Option(names = "--puzzle", description = "As --dungeon, and make it a puzzle.")
    private boolean asPuzzle;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "With --dungeon or --puzzle, write to this file.")
    private @Nullable Path output;

    public ShowCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws BadFileException {
        if (output != null && !asDungeon && !asPuzzle) {
            throw new UsageException("-o writes a dungeon file, so add --dungeon or --puzzle");
        }
        OpenedFile opened = OpenedFile.read(new SaveFolder(environment.home()).find(name));
        History run = opened.isRun() ? opened.history() : null;
        Game game = run != null
                ? run.current()
                : Game.start(
                        opened.dungeon(environment.config().game().generator().difficulty()));
        reportDamage(opened, environment);
        if (asDungeon || asPuzzle) {
            return printDungeon(game);
        }
        PrintWriter out = environment.writer();
        if (json) {
            out.println(json(game, run == null ? Mode.ORDINARY : run.mode()));
        } else {
            Dungeon dungeon = game.dungeon();
            out.println((dungeon.seed() == null ? "No seed" : "Seed " + dungeon.seed()) + ", "
                    + game.status().id() + ", turn " + game.turn() + ", score "
                    + game.tally().score() + ".");
            if (!game.hero().role().equals(Heroes.NONE)) {
                out.println("Hero: " + game.hero().role() + ".");
            }
            if (run != null) {
                standing(run).forEach(out::println);
            }
            Plain.describe(game).forEach(out::println);
            if (game.status() != Status.PLAYING) {
                out.println(Summary.fate(game));
            }
        }
        out.flush();
        return Exit.YES;
    }

    private int printDungeon(Game game) throws BadFileException {
        Snapshot snapshot;
        try {
            snapshot = Snapshot.of(game, asPuzzle || game.floor().puzzle());
        } catch (IllegalArgumentException e) {
            throw new BadFileException(name, String.valueOf(e.getMessage()));
        }
        OutputFile.print(output, environment, out -> {
            out.println(DungeonFile.json(snapshot.level()).strip());
            return Exit.YES;
        });
        snapshot.losses().forEach(environment.err()::println);
        return Exit.YES;
    }

    /** A line on whether a run is ranked, unless it is the standard game with nothing to note. */
    static List<String> standing(History run) {
        Dungeon dungeon = run.start().dungeon();
        return Summary.terms(run.mode(), dungeon).isEmpty()
                ? List.of()
                : List.of(Summary.standing(run.mode(), dungeon));
    }

    static void reportDamage(@Nullable OpenedFile opened, Environment environment) {
        if (opened != null && opened.damage() != null) {
            environment.err().println("keyward: " + opened.damage());
        }
    }

    private static String json(Game game, Mode mode) {
        Dungeon dungeon = game.dungeon();
        Grid grid = game.floor().grid();
        int player = game.state().player();
        return JsonOut.compact()
                .object(null)
                .put("status", game.status().id())
                .put("seed", dungeon.seed() == null ? null : dungeon.seed().text())
                .put("depth", game.depth())
                .put("floors", dungeon.floors())
                .put("turn", game.turn())
                .put("health", game.health())
                .put("maxHealth", game.hero().maxHealth())
                .object("player")
                .put("x", grid.x(player))
                .put("y", grid.y(player))
                .end()
                .put("hasKey", game.state().hasKey())
                .put("rack", game.hero().rack())
                .put("score", game.tally().score())
                .put("difficulty", dungeon.difficulty().name())
                .put("hero", game.hero().role().id())
                .put("practice", mode.practice())
                .put("ranked", mode.ranks(dungeon))
                .put("terms", Summary.terms(mode, dungeon))
                .optional("why", mode.ranks(dungeon) ? null : Summary.whyUnranked(mode, dungeon))
                .put("id", game.floor().id())
                .put("verdict", game.level().proof().verdict().id())
                .put("state", GameJson.hash(game))
                .end()
                .toString();
    }
}
