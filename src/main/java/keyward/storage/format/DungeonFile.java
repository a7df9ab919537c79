package keyward.storage.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.generation.Notes;
import keyward.generation.Shape;
import keyward.random.Seed;
import keyward.rules.Kit;
import keyward.run.Dungeon;
import keyward.storage.BadFileException;
import keyward.storage.Text;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/** Dungeon files: one floor, several floors one after another, or a whole dungeon with a list of floors. */
public final class DungeonFile {
    private DungeonFile() {}

    /** Reads a dungeon, believing no claim that it cannot check. Each floor is judged for the difficulty's health. */
    public static Dungeon read(Path file, Difficulty difficulty) throws BadFileException {
        return parse(Text.read(file), file, difficulty);
    }

    /** As {@link #read}, for text in memory. Refusals call it by the given name. */
    public static Dungeon parse(String text, Object name, Difficulty difficulty) throws BadFileException {
        JsonIn in = new JsonIn(text, name);
        return read(in.first(), in, difficulty);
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
        if (first.mention("floors") != null) {
            rest.requireEnd();
            return floors(first.only(
                    Format.FIELD, "seed", "rack", "health", "boons", "puzzle", "title", "hint", "solution", "floors"));
        }
        List<Level> levels = new ArrayList<>(List.of(FloorReader.claimed(first, 1, Kit.NONE, Notes.NONE)));
        while (rest.hasNext()) {
            int position = levels.size() + 1;
            if (position > Shape.MAX_FLOORS) {
                throw first.bad("it has more than the limit of " + Shape.MAX_FLOORS + " floors; keep only some lines");
            }
            levels.add(
                    FloorReader.claimed(rest.next(first.key + ": floor " + position), position, Kit.NONE, Notes.NONE));
        }
        return levels;
    }

    public static List<Level> floors(Node dungeon) throws BadFileException {
        List<Level> levels = new ArrayList<>();
        Kit kit = KitJson.read(dungeon, Kit.NONE);
        Notes notes = NotesJson.read(dungeon);
        for (Node floor : dungeon.get("floors").items(Shape.MAX_FLOORS)) {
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
