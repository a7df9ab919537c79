package keyward.storage.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keyward.rules.Floor;
import keyward.rules.Grid;
import keyward.rules.Kind;
import keyward.rules.Knowledge;
import keyward.rules.Memory;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.Plane;
import keyward.rules.Rune;
import keyward.rules.State;
import keyward.run.Visit;
import keyward.storage.BadFileException;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** The part of {@link GameReader} for one floor. */
final class VisitReader {
    private static final String[] FIELDS = {
        "turn",
        "player",
        "monsters",
        "seen",
        "sleepers",
        "health",
        "hasKey",
        "escaped",
        "wardens",
        "ward",
        "omen",
        "runes",
        "seenRunes",
        "used",
        "damage",
        "cleared"
    };
    private static final Mood[] MOODS = Mood.values();
    private static final int MAX_WARD = 1000;

    private final Grid grid;

    VisitReader(Grid grid) {
        this.grid = grid;
    }

    Visit apply(Node patch, Visit was) throws BadFileException {
        patch.only(FIELDS);
        Knowledge knew = was.knowledge();
        Knowledge knows = new Knowledge(
                seen(patch.find("seen"), knew.memory()),
                runes(patch.find("seenRunes"), knew.runes()),
                monsters(patch.find("sleepers"), knew.sleepers()));
        return new Visit(
                state(patch, was.state()),
                knows,
                used(patch.find("used"), was.used()),
                patch.count("damage", GameReader.MAX_COUNT, was.damage()),
                patch.flag("cleared", was.cleared()));
    }

    private State state(Node patch, State was) throws BadFileException {
        State state = State.of(
                tile(patch.mention("player"), was.player()),
                patch.count("health", GameReader.MAX_BOONS, was.health()),
                patch.count("turn", GameReader.MAX_COUNT, was.turn()),
                patch.flag("hasKey", was.hasKey()),
                patch.flag("escaped", was.escaped()),
                patch.count("wardens", Floor.MAX_MONSTERS, was.wardens()),
                patch.count("ward", MAX_WARD, was.ward()),
                tile(patch.mention("omen"), was.omen()),
                monsters(patch.find("monsters"), was.monsters()),
                runes(patch.find("runes"), was.runes()));
        if (!grid.walkable(state.player())) {
            throw patch.bad("the player must be on a tile that can be walked on");
        }
        if (state.monsterAt(state.player()) != null) {
            throw patch.bad("the player and a monster are both at " + Tiles.text(grid, state.player()));
        }
        return state;
    }

    private int tile(@Nullable Node node, int was) throws BadFileException {
        if (node == null) {
            return was;
        }
        return node.isNull() ? Plane.NOWHERE : Tiles.open(grid, node, node.text());
    }

    private Memory seen(@Nullable Node patch, Memory was) throws BadFileException {
        if (patch == null) {
            return was;
        }
        BitSet tiles = was.tiles();
        for (Node row : patch.entries()) {
            Tiles.setRow(grid, tiles, row);
        }
        return Memory.of(grid, tiles);
    }

    private List<Integer> used(@Nullable Node node, List<Integer> was) throws BadFileException {
        if (node == null) {
            return was;
        }
        List<Integer> used = new ArrayList<>();
        for (Node tile : node.items(GameReader.MAX_BOONS)) {
            used.add(Tiles.open(grid, tile, tile.text()));
        }
        return used;
    }

    private List<Rune> runes(@Nullable Node patch, List<Rune> was) throws BadFileException {
        if (patch == null) {
            return was;
        }
        List<Rune> runes = new ArrayList<>();
        Set<Integer> named = new HashSet<>();
        for (Node rune : patch.fields()) {
            int tile = claim(rune, named);
            if (!rune.isNull()) {
                runes.add(new Rune(tile, rune.letters(1, 1, "").charAt(0)));
            }
        }
        for (Rune rune : was) {
            if (!named.contains(rune.tile())) {
                runes.add(rune);
            }
        }
        return runes;
    }

    private List<Monster> monsters(@Nullable Node patch, List<Monster> was) throws BadFileException {
        if (patch == null) {
            return was;
        }
        List<Monster> monsters = new ArrayList<>(was.size() + 1);
        Set<Integer> named = new HashSet<>();
        for (Node monster : patch.fields()) {
            int tile = claim(monster, named);
            if (!monster.isNull()) {
                monsters.add(monster(monster, tile));
            }
        }
        for (Monster monster : was) {
            if (!named.contains(monster.tile())) {
                monsters.add(monster);
            }
        }
        return monsters;
    }

    private int claim(Node piece, Set<Integer> named) throws BadFileException {
        int tile = Tiles.open(grid, piece, piece.key);
        if (!named.add(tile)) {
            throw piece.is("is given twice");
        }
        return tile;
    }

    private Monster monster(Node node, int tile) throws BadFileException {
        List<Node> parts = node.items(4);
        if (parts.size() < 3) {
            throw node.is("must list a kind, a health and a mood");
        }
        Kind kind = FloorReader.kind(parts.get(0));
        int health = parts.get(1).whole(0, Monster.MAX_NUMBER);
        Mood mood = parts.get(2).oneOf(MOODS);
        Node rare = parts.size() == 3 ? null : parts.get(3).only("timer", "aim", "count", "summoned");
        int aim = rare == null ? Plane.NOWHERE : tile(rare.find("aim"), Plane.NOWHERE);
        if (mood == Mood.AIMING && aim == Plane.NOWHERE) {
            throw node.is("is aiming at nothing");
        }
        return rare == null
                ? new Monster(kind, tile, health, mood, 0, aim, 0, false)
                : new Monster(
                        kind,
                        tile,
                        health,
                        mood,
                        rare.count("timer", Monster.MAX_NUMBER, 0),
                        aim,
                        rare.count("count", Monster.MAX_NUMBER, 0),
                        rare.flag("summoned", false));
    }
}
