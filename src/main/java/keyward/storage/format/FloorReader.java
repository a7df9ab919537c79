package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import keyward.content.monsters.Monsters;
import keyward.content.regions.Region;
import keyward.content.regions.Regions;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.generation.Layout;
import keyward.generation.Level;
import keyward.generation.Notes;
import keyward.grid.Move;
import keyward.random.Seed;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.FloorBuilder;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.run.Dungeon;
import keyward.solver.Bot;
import keyward.solver.Proof;
import keyward.solver.Verdict;
import keyward.spell.Spell;
import keyward.storage.BadFileException;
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
        "puzzle",
        "title",
        "hint",
        "solution",
        "shortest",
        "format",
        "seed",
        "depth",
        "region",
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

    private static final int LONGEST_SEAL = 7;
    private static final int LONGEST_ROUTE = 1_000_000;
    private static final int MAX_CLOCK = 1000;

    private final Node node;

    private final MapReader map;
    private final FloorBuilder builder;

    private FloorReader(Node node) throws BadFileException {
        this.node = node;
        map = new MapReader(node);
        builder = new FloorBuilder(map.grid());
    }

    /** The floor, with whatever the file claims about it. The claims are well formed, but may be false. */
    static Level claimed(Node node, int position, Kit fileKit, Notes fileNotes) throws BadFileException {
        Format.require(node);
        Floor floor = new FloorReader(node.only(FIELDS)).floor(KitJson.ofFloor(node, fileKit, position == 1));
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
        Node region = node.find("region");
        return new Level(
                floor,
                node.parsed("seed", Seed::parse),
                depth == null ? position : depth.whole(1, Dungeon.MAX_FLOORS),
                region == null ? null : region.oneOf(Regions.ALL, Region::id),
                node.parsed("layout", Layout::parse),
                proof,
                node.count("grade", Bot.TOP_GRADE, 0),
                NotesJson.merged(node, fileNotes, position == 1));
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

    private Floor floor(Kit kit) throws BadFileException {
        place(map.only(MapReader.PLAYER, "player"), builder::player);
        place(map.only(MapReader.DOOR, "door"), builder::door);
        place(map.only(MapReader.KEY, "key"), builder::key);
        boolean allAwake = node.flag("awake", false);
        int room = Floor.MAX_MONSTERS;
        for (MapReader.Drawn piece : map.pieces()) {
            Kind kind = MapReader.kind(piece.symbol());
            if (kind != null) {
                place(piece, (x, y) -> builder.monster(kind, allAwake, x, y));
                room--;
            }
        }
        for (Node monster : node.items("monsters", room)) {
            Node named = monster.only("x", "y", "kind", "awake", MonsterStateJson.FIELD)
                    .find("kind");
            Kind kind = named == null ? Monsters.DEFAULT : kind(named);
            boolean awake = monster.flag("awake", allAwake);
            if (monster.find(MonsterStateJson.FIELD) == null) {
                place(monster, (x, y) -> builder.monster(kind, awake, x, y));
            } else {
                builder.underway(MonsterStateJson.read(monster, kind, map.grid()));
            }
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

        return node.checked(() -> builder.build(clock, kit));
    }

    private void place(Node point, BiFunction<Integer, Integer, FloorBuilder> piece) throws BadFileException {
        int x = point.get("x").whole();
        int y = point.get("y").whole();
        node.checked(() -> piece.apply(x, y));
    }

    private void place(MapReader.Drawn at, BiFunction<Integer, Integer, FloorBuilder> piece) throws BadFileException {
        node.checked(() -> piece.apply(at.x(), at.y()));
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
}
