package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.random.Seed;
import keyward.rules.Rules;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Mode;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * All that comes before a run's turns.
 *
 * @param id tells this run from others of the same dungeon
 * @param owner the code of the home folder whose run it is; null in format 1
 * @param source the name of the dungeon file that it was started in, if any
 * @param rules the rules version that it was started under
 * @param skipped how many turns before {@code start} were let go to keep the file within the size limit
 */
public record RunHeader(
        String id,
        @Nullable String owner,
        Mode mode,
        @Nullable String source,
        int rules,
        int skipped,
        Game start) {
    private static final int LONGEST_PATH = 4096;

    /** Runs are shared, and a folder's path can give away the player's name, so only the file's own name is kept. */
    public RunHeader {
        source = source == null
                ? null
                : source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
    }

    public static RunHeader read(Node file) throws BadFileException {
        Format.require(file);
        file.only(
                Format.FIELD,
                "summary",
                "id",
                "owner",
                "mode",
                "source",
                "rules",
                "skipped",
                "dungeon",
                "start",
                "current",
                JsonIn.TURNS);
        int rules = file.get("rules").whole(0, Codecs.MAX_COUNT);
        Node owner = file.find("owner");
        Node source = file.find("source");
        return new RunHeader(
                file.get("id").letters(1, Codecs.MAX_LETTERS, "0123456789-"),
                owner == null ? null : owner.letters(1, Codecs.MAX_LETTERS, "-"),
                ModeJson.read(file.get("mode")),
                source == null ? null : Printable.cut(source.text(), LONGEST_PATH),
                rules,
                file.count("skipped", Codecs.MAX_COUNT, 0),
                GameJson.read(file, "start", dungeon(file.get("dungeon"), rules)));
    }

    public static @Nullable String date(@Nullable Node node) throws BadFileException {
        if (node != null && !node.text().matches("\\d{4}-\\d\\d-\\d\\d")) {
            throw node.is("must be a date, as in 2027-01-02");
        }
        return node == null ? null : node.text();
    }

    private static Dungeon dungeon(Node node, int rules) throws BadFileException {
        node.only("seed", "difficulty", "shape", "floors");
        Node preset = node.get("difficulty").only("name", "health", "monsterPercent", "clockPeriod");
        Difficulty difficulty =
                SettingsJson.difficulty(preset, preset.get("name").text());
        List<Supplier<Level>> levels = new ArrayList<>();
        for (Level level : DungeonFile.floors(node)) {
            // Other rules may have worked out IDs in another way, and their routes may no longer hold.
            Node id = node.get("floors").children.get(levels.size()).get("id");
            if (rules == Rules.VERSION && !id.word().equals(level.floor().id())) {
                throw id.is("does not match the floor, which has been changed since the run began");
            }
            levels.add(() -> rules == Rules.VERSION ? level : level.reproved(difficulty.health()));
        }
        Node shape = node.find("shape");
        return Dungeon.deferred(
                node.parsed("seed", Seed::parse), difficulty, shape == null ? null : SettingsJson.shape(shape), levels);
    }

    /** Adds its fields to the object that is open. This waits for every floor to be made. */
    public JsonOut write(JsonOut out) {
        ModeJson.write(out.put("id", id).optional("owner", owner), mode)
                .optional("source", source)
                .put("rules", rules);
        if (skipped > 0) {
            out.put("skipped", skipped);
        }
        Dungeon dungeon = start.dungeon();
        SettingsJson.write(out.object("dungeon").optional("seed", dungeon.seed()), dungeon.difficulty());
        if (dungeon.shape() != null) {
            SettingsJson.write(out, dungeon.shape());
        }
        out.list("floors");
        for (int depth = 1; depth <= dungeon.floors(); depth++) {
            FloorWriter.write(out.object(null), dungeon.level(depth)).end();
        }
        GameJson.write(out.end().end(), "start", start);
        return out;
    }
}
