package keyward.cli.common;

import java.util.Locale;
import java.util.Map;
import keyward.content.ranks.Ranks;
import keyward.generation.Difficulty;
import keyward.generation.Generator;
import keyward.generation.Layout;
import keyward.generation.Shape;
import keyward.storage.BadFileException;
import keyward.storage.config.Config;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a dungeon is like. Each one that is given overrides the player's config. */
public final class ShapeOptions {
    @Option(names = "--size", paramLabel = "N|WxH", description = "Size of each floor, from 2x2 to 1000x1000.")
    Shape.@Nullable Size size;

    @Option(names = "--monsters", paramLabel = "N", description = "Exactly this many monsters on each floor.")
    @Nullable
    Integer monsters;

    @Option(names = "--floors", paramLabel = "N", description = "Number of floors, from 1 to 100.")
    @Nullable
    Integer floors;

    @Option(names = "--layout", paramLabel = "NAME", description = "open, rooms, caves, halls, rings or stacks.")
    @Nullable
    Layout layout;

    @Option(names = "--density", paramLabel = "MIN-MAX", description = "Share of tiles that are wall, as in 0.2-0.35.")
    Shape.@Nullable Density density;

    @Option(names = "--unproved", description = "Take the first deal as it falls, with no proof.")
    boolean unproved;

    @Option(names = "--difficulty", paramLabel = "NAME", description = "gentle, standard, harsh or a preset of yours.")
    @Nullable
    String difficulty;

    @Option(names = "--rank", paramLabel = "N", description = "0 to 10. Each adds a rule, and a win opens the next.")
    @Nullable
    Integer rank;

    /** Whether any of them was given. */
    public boolean given() {
        return size != null
                || monsters != null
                || floors != null
                || layout != null
                || density != null
                || unproved
                || difficulty != null
                || rank != null;
    }

    /** Takes {@code --layout} away, for a command that gives it another meaning. */
    public @Nullable Layout takeLayout() {
        Layout taken = layout;
        layout = null;
        return taken;
    }

    /** The generator for a whole dungeon, or for one depth of it. Refuses pieces that do not fit. */
    public Generator generator(Config config, @Nullable Integer depth) throws BadFileException {
        Generator configured = config.game().generator();
        Shape shape = UsageException.checked(() -> over(configured.shape(), depth));
        Difficulty chosen = difficulty == null ? configured.difficulty() : preset(config, difficulty);
        UsageException.requireRange("--rank", rank == null ? 0 : rank, 0, Ranks.ALL.size());
        return new Generator(shape, rank == null ? chosen : chosen.atRank(rank));
    }

    private Shape over(Shape base, @Nullable Integer depth) {
        Shape shape = new Shape(
                size != null ? size : base.size(),
                monsters != null ? monsters : base.monsters(),
                floors != null ? floors : base.floors(),
                layout != null ? layout : base.layout(),
                density != null ? density : base.density(),
                unproved || base.unproved());
        if (depth != null) {
            UsageException.requireRange("--depth", depth, 1, floors != null ? floors : Shape.MAX_FLOORS);
        }
        shape.requireRoom(depth != null ? depth : 1);
        return shape;
    }

    private static Difficulty preset(Config config, String name) throws BadFileException {
        Map<String, Difficulty> presets = config.game().presets();
        Difficulty preset = presets.get(name.strip().toLowerCase(Locale.ROOT));
        if (preset == null) {
            throw new UsageException(
                    "--difficulty is one of " + String.join(", ", presets.keySet()) + ", not '" + name + "'");
        }
        return preset;
    }
}
