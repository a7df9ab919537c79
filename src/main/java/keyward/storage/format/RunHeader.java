package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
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
        Tags tags,
        Mode mode,
        @Nullable String source,
        int rules,
        int skipped,
        Game start) {
    private static final int LONGEST_PATH = 4096;
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    /** Runs are shared, and a folder's path can give away the player's name, so only the file's own name is kept. */
    public RunHeader {
        source = fileName(source);
    }

    private static @Nullable String fileName(@Nullable String path) {
        return path == null ? null : path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /**
     * What kind of run it is. A save has this before its floors, so a list of saves need not read those.
     *
     * @param dungeon its seed and terms, which may come without floors
     */
    public record Outline(Tags tags, Mode mode, @Nullable String source, Dungeon dungeon) {
        public static Outline read(Node file) throws BadFileException {
            return new Outline(
                    Tags.read(file),
                    ModeJson.read(file.get("mode")),
                    file.parsed("source", path -> fileName(Printable.cut(path, LONGEST_PATH))),
                    RunHeader.dungeon(file.get("dungeon"), List.of()));
        }
    }

    public Outline outline() {
        return new Outline(tags, mode, source, start.dungeon());
    }

    public static RunHeader read(Node file) throws BadFileException {
        Format.require(file);
        file.only(
                Format.FIELD,
                "summary",
                "id",
                "owner",
                "name",
                "label",
                "mode",
                "source",
                "rules",
                "skipped",
                "dungeon",
                "start",
                "current",
                JsonIn.TURNS);
        Outline outline = Outline.read(file);
        int rules = file.get("rules").whole(0, Codecs.MAX_COUNT);
        Node owner = file.find("owner");

        return new RunHeader(
                file.get("id").letters(1, Codecs.MAX_LETTERS, "0123456789-"),
                owner == null ? null : owner.letters(1, Codecs.MAX_LETTERS, "-"),
                outline.tags(),
                outline.mode(),
                outline.source(),
                rules,
                file.count("skipped", Codecs.MAX_COUNT, 0),
                GameJson.read(
                        file,
                        "start",
                        withFloors(file.get("dungeon"), rules, outline.dungeon().difficulty())));
    }

    public static @Nullable String date(@Nullable Node node) throws BadFileException {
        if (node != null && !DATE.matcher(node.text()).matches()) {
            throw node.is("must be a date, as in 2027-01-02");
        }
        return node == null ? null : node.text();
    }

    private static Dungeon withFloors(Node node, int rules, Difficulty difficulty) throws BadFileException {
        List<Supplier<Level>> levels = new ArrayList<>();
        for (Level level : DungeonFile.floors(node)) {
            // Other rules may have worked out IDs in another way, and their routes may no longer hold.
            Node id = node.get("floors").children.get(levels.size()).get("id");
            if (rules == Rules.VERSION && !id.word().equals(level.floor().id())) {
                throw id.is("does not match the floor, which has been changed since the run began");
            }
            levels.add(() -> rules == Rules.VERSION ? level : level.reproved(difficulty.health()));
        }
        return dungeon(node, levels);
    }

    private static Dungeon dungeon(Node node, List<Supplier<Level>> levels) throws BadFileException {
        node.only("seed", "difficulty", "shape", "floors");
        Node preset = node.get("difficulty").only("name", "health", "monsterPercent", "clockPeriod", "rank");
        Difficulty difficulty = Migrations.difficulty(
                SettingsJson.difficulty(preset, preset.get("name").text()), preset.find("rank") != null);
        Node shape = node.find("shape");
        return Dungeon.deferred(
                node.parsed("seed", Seed::parse), difficulty, shape == null ? null : SettingsJson.shape(shape), levels);
    }

    /** Adds its fields to the object that is open. This waits for every floor to be made. */
    public JsonOut write(JsonOut out) {
        ModeJson.write(tags.write(out.put("id", id).optional("owner", owner)), mode)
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
