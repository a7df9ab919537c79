package keyward.storage.format;

import keyward.grid.Grid;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** The field {@code state} of a dungeon file's monster, which holds it as it stood in the middle of a game. */
final class MonsterStateJson {
    static final String FIELD = "state";
    private static final int MOST = 1000;

    private MonsterStateJson() {}

    static Monster read(Node monster, Kind kind, Grid grid) throws BadFileException {
        Node state = monster.get(FIELD).only("health", "mood", "timer", "aim", "count", "summoned");
        Node named = state.find("mood");
        Mood mood = named == null ? Mood.HUNTING : named.oneOf(Mood.values());
        int health = state.count("health", MOST, kind.health());
        if (health == 0 && mood != Mood.AIMING) {
            throw state.get("health").is("can be 0 only while the monster is aiming, as one that is about to burst is");
        }
        return new Monster(
                tile(monster, grid),
                kind,
                health,
                mood,
                state.count("timer", MOST, 0),
                mood == Mood.AIMING || state.find("aim") != null
                        ? tile(state.get("aim").only("x", "y"), grid)
                        : TileMap.NOWHERE,
                state.count("count", MOST, 0),
                state.flag("summoned", false));
    }

    private static int tile(Node point, Grid grid) throws BadFileException {
        int tile =
                grid.tile(point.get("x").whole(1, grid.width()), point.get("y").whole(1, grid.height()));
        if (grid.terrain(tile) == Terrain.WALL) {
            throw point.is("is in a wall");
        }
        return tile;
    }

    static void write(JsonOut out, Monster monster, Grid grid) {
        out.object(FIELD).put("health", monster.health()).put("mood", JsonOut.word(monster.mood()));
        if (monster.timer() > 0) {
            out.put("timer", monster.timer());
        }
        if (monster.aim() != TileMap.NOWHERE) {
            FloorWriter.point(out, "aim", grid, monster.aim()).end();
        }
        if (monster.count() > 0) {
            out.put("count", monster.count());
        }
        if (monster.summoned()) {
            out.put("summoned", true);
        }
        out.end();
    }
}
