package keyward.storage.format;

import java.util.Set;
import keyward.generation.Level;
import keyward.grid.Grid;
import keyward.rules.Clock;
import keyward.rules.Feature;
import keyward.rules.Floor;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.solver.Proof;
import keyward.storage.json.JsonOut;
import org.jspecify.annotations.Nullable;

/** Writes the fields of one floor, as {@link FloorReader} reads them. */
final class FloorWriter {
    private FloorWriter() {}

    static JsonOut write(JsonOut out, Level level) {
        Floor floor = level.floor();
        Grid grid = floor.grid();
        out.optional("seed", level.seed()).put("depth", level.depth()).put("id", floor.id());
        claims(out, level);
        out.optional("region", level.region())
                .optional("layout", level.layout())
                .put("width", grid.width())
                .put("height", grid.height());
        out.list("map");
        for (int y = 1; y <= grid.height(); y++) {
            out.put(null, grid.row(y));
        }
        out.end();
        point(out, "player", grid, floor.start()).end();
        point(out, "door", grid, floor.door()).end();
        point(out, "key", grid, floor.key()).end();
        out.list("monsters");
        Set<Monster> underway = floor.monstersUnderway();
        for (Monster monster : floor.monsters()) {
            if (monster.kind().place(monster) > 0 && !underway.contains(monster)) {
                // The rest of a body follows from its first letter.
                continue;
            }
            point(out, null, grid, monster.tile()).put("kind", monster.kind().id());
            if (underway.contains(monster)) {
                MonsterStateJson.write(out, monster, grid);
            } else if (monster.mood() != Mood.ASLEEP) {
                out.put("awake", true);
            }
            out.end();
        }
        out.end();
        carvings(out, floor, Feature.Type.INSCRIPTION, "inscriptions", "word");
        carvings(out, floor, Feature.Type.VAULT, "vaults", "seal");
        Clock clock = floor.clock();
        if (clock.running(0) || !clock.kinds().isEmpty()) {
            out.object("clock").inline().put("period", clock.period());
            out.list("kinds");
            clock.kinds().forEach(kind -> out.put(null, kind.id()));
            out.end().put("runes", clock.runes()).put("group", clock.group()).end();
        }
        KitJson.write(out, floor.kit());
        NotesJson.write(out, level.notes());
        return out;
    }

    private static void claims(JsonOut out, Level level) {
        Proof proof = level.proof();
        out.put("verdict", proof.verdict().id()).optional("obstacle", proof.obstacle());
        if (proof.proved()) {
            out.put("par", proof.par());
        }
        if (level.grade() > 0) {
            out.put("grade", level.grade());
        }
        if (!proof.route().isEmpty()) {
            out.put("route", proof.route());
        }
        if (proof.damage() > 0) {
            out.put("damage", proof.damage());
        }
    }

    private static void carvings(JsonOut out, Floor floor, Feature.Type type, String name, String textName) {
        boolean any = false;
        for (Feature feature : floor.features()) {
            if (feature.type() == type) {
                if (!any) {
                    out.list(name);
                }
                any = true;
                point(out, null, floor.grid(), feature.tile())
                        .put(textName, feature.text())
                        .end();
            }
        }
        if (any) {
            out.end();
        }
    }

    /** Leaves the object open for more fields. */
    static JsonOut point(JsonOut out, @Nullable String name, Grid grid, int tile) {
        return out.object(name).inline().put("x", grid.x(tile)).put("y", grid.y(tile));
    }
}
