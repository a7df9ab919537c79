package keyward.storage.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.generation.Difficulty;
import keyward.generation.Layout;
import keyward.generation.Level;
import keyward.generation.Shape;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.random.Seed;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.FloorBuilder;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.solver.Bot;
import keyward.solver.Proof;
import keyward.solver.Verdict;
import keyward.spell.Spell;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** Reads one floor, and refuses any that the rules could not play. */
final class FloorReader {
    private static final String[] FIELDS = {
        "width",
        "height",
        "map",
        "player",
        "door",
        "key",
        "monsters",
        "inscriptions",
        "vaults",
        "clock",
        "awake",
        "rack",
        "health",
        "boons",
        "format",
        "seed",
        "depth",
        "layout",
        "id",
        "verdict",
        "par",
        "grade",
        "route",
        "damage",
        "obstacle"
    };
    private static final int MAX_CARVINGS = 100;
    private static final int LONGEST_RACK = 10;
    private static final int LONGEST_SEAL = 7;
    private static final int LONGEST_ROUTE = 1_000_000;
    private static final int MAX_CLOCK = 1000;

    private final Node node;

    private final FloorBuilder builder;

    private FloorReader(Node node) throws BadFileException {
        this.node = node;
        builder = new FloorBuilder(terrain().finish());
    }

    /** The floor, with whatever the file claims about it. The claims are well formed, but may be false. */
    static Level claimed(Node node, int position, Kit defaults) throws BadFileException {
        Format.require(node);
        Floor floor = new FloorReader(node.only(FIELDS)).floor(defaults);
        Node depth = node.find("depth");
        Node verdict = node.find("verdict");
        Node obstacle = node.find("obstacle");
        Proof proof = new Proof(
                verdict == null ? Verdict.UNPROVED : verdict.oneOf(Verdict.values()),
                route(node.find("route")),
                node.count("damage", Integer.MAX_VALUE, 0),
                obstacle == null ? null : obstacle.oneOf(Proof.Obstacle.values()));
        node.count("par", Integer.MAX_VALUE, 0);
        node.text("id", "");
        return new Level(
                floor,
                node.parsed("seed", Seed::parse),
                depth == null ? position : depth.whole(1, Shape.MAX_FLOORS),
                node.parsed("layout", Layout::parse),
                proof,
                node.count("grade", Bot.TOP_GRADE, 0));
    }

    private static String route(@Nullable Node node) throws BadFileException {
        String route = node == null ? "" : node.text().strip().toUpperCase(Locale.ROOT);
        if (node != null && route.length() > LONGEST_ROUTE) {
            throw node.is("is longer than the limit of " + LONGEST_ROUTE + " moves");
        }
        for (int i = 0; node != null && i < route.length(); i++) {
            if (Move.ofSymbol(route.charAt(i)) == null) {
                throw node.is("must be made of N, E, S, W and . for wait");
            }
        }
        return route;
    }

    /** A kind by its name or its letter. */
    static Kind kind(Node node) throws BadFileException {
        Kind kind = Monsters.named(node.word());
        return kind != null ? kind : node.oneOf(Monsters.ALL, Kind::id);
    }

    private Floor floor(Kit defaults) throws BadFileException {
        place(node.get("player").only("x", "y"), builder::player);
        place(node.get("door").only("x", "y"), builder::door);
        place(node.get("key").only("x", "y"), builder::key);
        for (Node monster : node.items("monsters", Floor.MAX_MONSTERS)) {
            Node named = monster.only("x", "y", "kind", "awake").find("kind");
            Kind kind = named == null ? Monsters.DEFAULT : kind(named);
            boolean awake = monster.flag("awake", node.flag("awake", false));
            place(monster, (x, y) -> builder.monster(kind, awake, x, y));
        }
        for (Node carving : node.items("inscriptions", MAX_CARVINGS)) {
            TrueWord word = carving.only("x", "y", "word").get("word").oneOf(TrueWords.ALL, TrueWord::word);
            place(carving, (x, y) -> builder.feature(Feature.Type.INSCRIPTION, word.word(), x, y));
        }
        for (Node carving : node.items("vaults", MAX_CARVINGS)) {
            String seal = carving.only("x", "y", "seal").get("seal").letters(Spell.MIN_LENGTH, LONGEST_SEAL, "_");
            place(carving, (x, y) -> builder.feature(Feature.Type.VAULT, seal, x, y));
        }
        Clock clock = clock(node.find("clock"));
        Kit kit = kit(node, defaults);
        return node.checked(() -> builder.build(clock, kit));
    }

    /** The kit that a floor or a whole file gives, with another's parts for those that it leaves out. */
    static Kit kit(Node node, Kit otherwise) throws BadFileException {
        Node rack = node.find("rack");
        Node health = node.find("health");
        List<String> boons = new ArrayList<>(otherwise.boons());
        for (Node boon : node.items("boons", MAX_CARVINGS)) {
            boons.add(boon.oneOf(Boons.ALL, Boon::id).id());
        }
        return new Kit(
                rack == null ? otherwise.rack() : rack(rack),
                health == null ? otherwise.health() : health.whole(1, Difficulty.MAX_HEALTH),
                boons);
    }

    /** Authors write a rack as the game shows it, so spaces and commas are passed over. */
    private static String rack(Node node) throws BadFileException {
        String letters = node.word().replaceAll("[ ,]", "");
        if (!letters.matches("[a-z]{0," + LONGEST_RACK + "}")) {
            throw node.is("must be up to " + LONGEST_RACK + " of the letters a-z");
        }
        return letters;
    }

    private void place(Node point, BiFunction<Integer, Integer, FloorBuilder> piece) throws BadFileException {
        int x = point.get("x").whole();
        int y = point.get("y").whole();
        node.checked(() -> piece.apply(x, y));
    }

    private static Clock clock(@Nullable Node clock) throws BadFileException {
        if (clock == null) {
            return Clock.STOPPED;
        }
        int period = clock.only("period", "kinds", "runes", "group").count("period", MAX_CLOCK, 0);

        List<Kind> kinds = new ArrayList<>();
        for (Node kind : clock.items("kinds", MAX_CLOCK)) {
            kinds.add(kind(kind));
        }
        int group = clock.count("group", MAX_CLOCK, 1);
        int runes = clock.count("runes", MAX_CLOCK, 0);
        return clock.checked(() ->
                new Clock(period, kinds.isEmpty() && period > 0 ? List.of(Monsters.DEFAULT) : kinds, runes, group));
    }

    private GridBuilder terrain() throws BadFileException {
        Node map = node.find("map");
        if (map == null) {
            return new GridBuilder(side(node.get("width")), side(node.get("height")), Terrain.FLOOR);
        }
        List<Node> rows = map.items(Integer.MAX_VALUE);
        int width = usualLength(rows);
        if (width == 0 || width > TileMap.MAX_SIDE || rows.size() > TileMap.MAX_SIDE) {
            throw map.is(width == 0 ? "is empty" : "is past the size limit of 1000x1000");
        }
        GridBuilder sketch = new GridBuilder(width, rows.size(), Terrain.FLOOR);
        for (int y = 1; y <= rows.size(); y++) {
            String row = rows.get(y - 1).text();
            if (row.length() != width) {
                throw map.bad("row " + y + " is " + (row.length() < width ? "shorter" : "longer") + " than the others ("
                        + row.length() + " tiles, not " + width + ")");
            }
            for (int x = 1; x <= width; x++) {
                Terrain terrain = Terrain.ofSymbol(row.charAt(x - 1));
                if (terrain == null) {
                    throw map.bad(Printable.quoted(row.substring(x - 1, x)) + " at " + x + "," + y
                            + " is not terrain; use " + legend());
                }
                sketch.set(sketch.tile(x, y), terrain);
            }
        }
        requireSide("width", width);
        requireSide("height", rows.size());
        return sketch;
    }

    private static int side(Node side) throws BadFileException {
        if (side.whole() > TileMap.MAX_SIDE) {
            throw side.is("is " + side.literal + ", past the size limit of 1000x1000");
        }
        return side.whole(1, TileMap.MAX_SIDE);
    }

    private void requireSide(String name, int length) throws BadFileException {
        Node side = node.find(name);
        if (side != null && side(side) != length) {
            throw side.is("is " + side.literal + ", but the map's is " + length);
        }
    }

    /** The length that most rows have, so that the odd one out is the one that gets the blame. */
    private static int usualLength(List<Node> rows) throws BadFileException {
        Map<Integer, Integer> counts = new HashMap<>();
        int usual = 0;
        for (Node row : rows) {
            int length = row.text().length();
            counts.put(length, counts.getOrDefault(length, 0) + 1);
            usual = counts.getOrDefault(length, 0) > counts.getOrDefault(usual, 0) ? length : usual;
        }
        return usual;
    }

    private static String legend() {
        StringJoiner legend = new StringJoiner(", ");
        for (Terrain terrain : Terrain.values()) {
            legend.add(terrain.symbol() + " " + JsonOut.word(terrain));
        }
        return legend.toString();
    }
}
