package keyward.storage.format;

import keyward.content.ranks.Ranks;
import keyward.generation.Difficulty;
import keyward.generation.Layout;
import keyward.generation.Shape;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** Shapes and difficulties as JSON, the same in config and in saves. What is left out is as in the standard game. */
public final class SettingsJson {
    public static final int LONGEST_NAME = 20;

    private SettingsJson() {}

    public static Shape shape(Node node) throws BadFileException {
        node.only("size", "monsters", "floors", "layout", "density", "unproved");
        Shape.Size size = node.parsed("size", Shape.Size::parse);
        Node count = node.find("monsters");
        Integer monsters = count == null ? null : count.whole();
        int floors = node.count("floors", Shape.MAX_FLOORS, Shape.STANDARD.floors());
        Layout layout = node.parsed("layout", Layout::parse);
        Shape.Density density = node.parsed("density", Shape.Density::parse);
        boolean unproved = node.flag("unproved", false);
        return node.checked(() -> new Shape(size, monsters, floors, layout, density, unproved));
    }

    static void write(JsonOut out, Shape shape) {
        out.object("shape").optional("size", shape.size());
        if (shape.monsters() != null) {
            out.put("monsters", shape.monsters());
        }
        out.put("floors", shape.floors()).optional("layout", shape.layout()).optional("density", shape.density());
        out.put("unproved", shape.unproved()).end();
    }

    public static Difficulty difficulty(Node node, String name) throws BadFileException {
        Difficulty standard = Difficulty.STANDARD;
        int health = node.count("health", Difficulty.MAX_HEALTH, standard.health());
        int monsters = node.count("monsterPercent", Difficulty.MAX_MONSTER_PERCENT, standard.monsterPercent());
        int period = node.count("clockPeriod", Difficulty.MAX_CLOCK_PERIOD, standard.clockPeriod());
        int rank = node.count("rank", Ranks.ALL.size(), 0);
        return node.checked(() -> new Difficulty(Printable.cut(name, LONGEST_NAME), health, monsters, period, rank));
    }

    static void write(JsonOut out, Difficulty difficulty) {
        out.object("difficulty").put("name", difficulty.name()).put("health", difficulty.health());
        out.put("monsterPercent", difficulty.monsterPercent())
                .put("clockPeriod", difficulty.clockPeriod())
                .put("rank", difficulty.rank())
                .end();
    }
}
