package keyward.rules;

import java.util.ArrayList;
import java.util.List;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Grid;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Outcome;
import keyward.run.Turn;
import keyward.run.Visit;
import keyward.solver.Proof;

/**
 * Floors and games drawn as text, with rows parted by line breaks or spaces. Terrain is as in a dungeon file. {@code @}
 * is the player, {@code !} the key, {@code +} the door, {@code ?} an inscription and {@code $} a vault. A small letter
 * is a sleeping monster and a capital a hunting one. A key or door that is left out goes in a sealed cellar below.
 */
public final class Maps {
    /** A drawn floor gives no letters, so that a test says exactly what is in the rack. */
    public static final Kit EMPTY_HANDED = new Kit("", 0, List.of());

    private Maps() {}

    /** A floor whose clock is stopped. {@code carvings} are the texts of its features, in reading order. */
    public static Floor floor(String map, String... carvings) {
        return floor(map, Clock.STOPPED, carvings);
    }

    public static Floor floor(String map, Clock clock, String... carvings) {
        return floor(map, clock, EMPTY_HANDED, carvings);
    }

    public static Floor floor(String map, Clock clock, Kit kit, String... carvings) {
        List<String> rows = new ArrayList<>(rows(map));
        int width = rows.get(0).length();
        String missing = (map.contains("!") ? "" : "!") + (map.contains("+") ? "" : "+");
        if (!missing.isEmpty()) {
            rows.add("#".repeat(width));
            rows.add(missing + "#".repeat(width - missing.length()));
        }
        GridBuilder sketch = new GridBuilder(width, rows.size(), Terrain.FLOOR);
        List<Monster> monsters = new ArrayList<>();
        List<Feature> features = new ArrayList<>();
        String cells = String.join("", rows);
        for (int i = 0; i < cells.length(); i++) {
            char symbol = cells.charAt(i);
            if (Character.isLetter(symbol)) {
                monsters.add(Monster.dealt(Monsters.named("" + Character.toLowerCase(symbol)), tile(sketch, i)));
            } else if (symbol == '?' || symbol == '$') {
                Feature.Type type = symbol == '?' ? Feature.Type.INSCRIPTION : Feature.Type.VAULT;
                features.add(new Feature(type, tile(sketch, i), carvings[features.size()]));
            } else if ("@!+".indexOf(symbol) < 0) {
                sketch.set(tile(sketch, i), Terrain.ofSymbol(symbol));
            }
        }
        return new Floor(
                sketch.finish(),
                tile(sketch, cells.indexOf('@')),
                tile(sketch, cells.indexOf('+')),
                tile(sketch, cells.indexOf('!')),
                monsters,
                features,
                clock,
                kit);
    }

    /** The state that a map shows, on the floor that was made from it. */
    public static State state(Floor floor, String map, int health) {
        List<String> rows = rows(map);
        Grid grid = floor.grid();
        List<Monster> monsters = new ArrayList<>();
        for (Monster dealt : floor.monsters()) {
            boolean awake =
                    Character.isUpperCase(rows.get(grid.y(dealt.tile()) - 1).charAt(grid.x(dealt.tile()) - 1));
            monsters.add(awake ? dealt.awake() : dealt);
        }
        return State.arriving(floor.start(), health, monsters);
    }

    /** A run at standard health with one floor for each map. Only the first floor can have hunting monsters. */
    public static Game game(String... maps) {
        List<Floor> floors = new ArrayList<>();
        for (String map : maps) {
            floors.add(floor(map));
        }
        return game(maps[0], floors);
    }

    /** A run through floors that are already made. {@code firstMap} says which monsters on the first are hunting. */
    public static Game game(String firstMap, List<Floor> floors) {
        List<Level> levels = new ArrayList<>();
        for (Floor floor : floors) {
            levels.add(new Level(floor, null, levels.size() + 1, null, Proof.NONE, 0));
        }
        Game game = Game.start(Dungeon.of(null, Difficulty.STANDARD, null, levels));
        return with(game, state(game.floor(), firstMap, game.health()));
    }

    /** The game with another state on its current floor, and the same knowledge. */
    public static Game with(Game game, State state) {
        List<Visit> visits = new ArrayList<>(game.visits());
        Visit old = game.visit();
        visits.set(game.depth() - 1, new Visit(state, old.knowledge(), old.used(), old.damage(), old.cleared()));
        return new Game(game.dungeon(), game.depth(), game.turn(), visits, game.hero(), game.offer(), game.tally());
    }

    public static Game with(Game game, Hero hero) {
        return new Game(game.dungeon(), game.depth(), game.turn(), game.visits(), hero, game.offer(), game.tally());
    }

    /** Plays a route over {@code NESW.}, and fails if a move is refused. */
    public static Game walk(Game start, String route) {
        Game game = start;
        for (int i = 0; i < route.length(); i++) {
            game = turn(game, new Command.Go(Move.ofSymbol(route.charAt(i)))).after();
        }
        return game;
    }

    /** Plays a command, and fails if it is refused. */
    public static Turn turn(Game game, Command command) {
        Outcome outcome = game.play(command);
        if (outcome instanceof Turn turn) {
            return turn;
        }
        throw new AssertionError(command.text() + ": " + outcome + "\n" + draw(game.floor(), game.state()));
    }

    /** The whole floor, seen or not, a row to a line. Marked tiles that are empty are {@code *}. */
    public static String draw(Floor floor, State state) {
        Grid grid = floor.grid();
        char[] cells = new char[grid.tileLimit()];
        for (int tile = 0; tile < cells.length; tile++) {
            cells[tile] = grid.terrain(tile).symbol();
        }
        for (Feature feature : floor.features()) {
            cells[feature.tile()] = feature.type() == Feature.Type.VAULT ? '$' : '?';
        }
        cells[floor.door()] = '+';
        cells[state.hasKey() ? TileMap.NOWHERE : floor.key()] = '!';
        for (Monster monster : state.monsters()) {
            for (int tile : monster.marks(grid)) {
                cells[tile] = '*';
            }
        }
        for (Monster monster : state.monsters()) {
            char letter = monster.letter();
            cells[monster.tile()] = monster.mood() == Mood.ASLEEP ? letter : Character.toUpperCase(letter);
        }
        cells[state.player()] = '@';
        List<String> rows = new ArrayList<>();
        for (int y = 1; y <= grid.height(); y++) {
            rows.add(new String(cells, grid.tile(1, y), grid.width()));
        }
        return String.join("\n", rows);
    }

    public static List<String> rows(String map) {
        return List.of(map.strip().split("\\s+"));
    }

    private static int tile(TileMap plane, int cell) {
        return plane.tile(cell % plane.width() + 1, cell / plane.width() + 1);
    }

    public static State withMonsters(State old, List<Monster> monsters) {
        return new State(
                old.player(),
                old.health(),
                old.turn(),
                old.hasKey(),
                old.escaped(),
                old.bosses(),
                old.effects(),
                old.omen(),
                Pieces.of(monsters),
                old.runes());
    }

    /** The game with a rune, which the player has seen, on a tile of the first row. */
    public static Game withRune(Game game, int x, char letter) {
        State old = game.state();
        Pieces<Rune> runes = Pieces.of(List.of(new Rune(game.floor().grid().tile(x, 1), letter)));
        State state = new State(
                old.player(),
                old.health(),
                old.turn(),
                old.hasKey(),
                old.escaped(),
                old.bosses(),
                old.effects(),
                old.omen(),
                old.monsters(),
                runes);
        Visit visit = new Visit(state, Knowledge.onArrival(game.floor().grid(), state), List.of(), 0, false);
        return new Game(game.dungeon(), 1, game.turn(), List.of(visit), game.hero(), game.offer(), game.tally());
    }
}
