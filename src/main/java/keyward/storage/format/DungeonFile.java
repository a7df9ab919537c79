package keyward.storage.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.generation.Notes;
import keyward.random.Seed;
import keyward.rules.Kit;
import keyward.run.Dungeon;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** Dungeon files: a floor or a whole dungeon, or several of either, one after another or in a list. */
public final class DungeonFile {
    private DungeonFile() {}

    /** Reads a dungeon, believing no claim that it cannot check. Each floor is judged for the difficulty's health. */
    public static Dungeon read(Path file, Difficulty difficulty) throws BadFileException {
        return parse(Text.read(file), file, difficulty);
    }

    /** As {@link #read}, for text in memory. Refusals call it by the given name. */
    public static Dungeon parse(String text, Object name, Difficulty difficulty) throws BadFileException {
        JsonIn in = new JsonIn(text, name);
        return read(in.firstOfMany(), in, difficulty);
    }

    public static Dungeon read(Node first, JsonIn rest, Difficulty difficulty) throws BadFileException {
        List<Level> levels = new ArrayList<>();
        for (Level claim : claims(first, rest)) {
            levels.add(claim.examined(difficulty.health()));
        }
        return Dungeon.of(first.parsed("seed", Seed::parse), difficulty, null, levels);
    }

    /** Every floor is checked before any is solved, so that a refusal comes at once. */
    public static List<Level> claims(Node first, JsonIn rest) throws BadFileException {
        Format.require(first);
        if (RunFile.isRun(first)) {
            throw first.bad("it is a saved run, not a dungeon file");
        }
        List<Level> levels = new ArrayList<>();
        add(first, levels);
        while (rest.hasNext()) {
            add(rest.next(first.key + ": floor " + (levels.size() + 1)), levels);
            if (levels.size() > Dungeon.MAX_FLOORS) {
                throw first.bad(
                        "it has more than the limit of " + Dungeon.MAX_FLOORS + " floors; keep only some lines");
            }
        }
        return levels;
    }

    private static void add(Node item, List<Level> levels) throws BadFileException {
        if (item.mention("floors") == null) {
            levels.add(FloorReader.claimed(item, levels.size() + 1, Kit.NONE, Notes.NONE));
        } else {
            Format.require(item);
            levels.addAll(floors(item.only(
                    Format.FIELD, "seed", "rack", "health", "boons", "puzzle", "title", "hint", "solution", "floors")));
        }
    }

    public static List<Level> floors(Node dungeon) throws BadFileException {
        List<Level> levels = new ArrayList<>();
        Kit kit = KitJson.read(dungeon, Kit.NONE);
        Notes notes = NotesJson.read(dungeon);
        for (Node floor : dungeon.get("floors").items(Dungeon.MAX_FLOORS)) {
            levels.add(FloorReader.claimed(floor, levels.size() + 1, kit, notes));
        }
        if (levels.isEmpty()) {
            throw dungeon.get("floors").is("is empty");
        }
        return levels;
    }

    /** One floor on one line, for {@code jsonl}. Like the others here, it ends without a line break. */
    public static String line(Level level) {
        return floor(JsonOut.compact(), level);
    }

    /** One floor, laid out for reading. */
    public static String json(Level level) {
        return floor(JsonOut.pretty(), level);
    }

    /** A whole dungeon, laid out for reading. */
    public static String json(@Nullable Seed seed, List<Level> levels) {
        JsonOut out = JsonOut.pretty().object(null).put(Format.FIELD, Format.VERSION);
        out.optional("seed", seed).list("floors");
        for (Level level : levels) {
            FloorWriter.write(out.object(null), level).end();
        }
        return out.end().end().toString();
    }

    private static String floor(JsonOut out, Level level) {
        return FloorWriter.write(out.object(null).put(Format.FIELD, Format.VERSION), level)
                .end()
                .toString();
    }
}
