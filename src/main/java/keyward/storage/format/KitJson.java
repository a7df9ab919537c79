package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.generation.Difficulty;
import keyward.rules.Kit;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** The fields {@code puzzle}, {@code rack}, {@code health} and {@code boons}, on a floor or a whole file. */
final class KitJson {
    private static final int LONGEST_RACK = 10;
    private static final int MAX_BOONS = 100;

    private KitJson() {}

    /** The kit that a floor or a whole file gives, with another's parts for those that it leaves out. */
    static Kit read(Node node, Kit otherwise) throws BadFileException {
        Node rack = node.find("rack");
        Node health = node.find("health");
        List<String> boons = new ArrayList<>(otherwise.boons());
        for (Node boon : node.items("boons", MAX_BOONS)) {
            boons.add(boon.oneOf(Boons.ALL, Boon::id).id());
        }
        if (boons.size() > MAX_BOONS) {
            throw node.get("boons").is("makes more than " + MAX_BOONS + " with the file's");
        }
        return new Kit(
                rack == null ? otherwise.rack() : rack(rack),
                health == null ? otherwise.health() : health.whole(1, Difficulty.MAX_HEALTH),
                boons,
                node.flag("puzzle", otherwise.puzzle()));
    }

    /** A floor's kit. Its file's kit is given once, on the first floor, but afresh on each floor that is a puzzle. */
    static Kit ofFloor(Node floor, Kit file, boolean first) throws BadFileException {
        boolean puzzle = floor.flag("puzzle", file.puzzle());
        Kit kit = read(floor, first || puzzle ? file : Kit.NONE);
        return puzzle ? Kit.puzzle(Objects.requireNonNullElse(kit.rack(), ""), kit.health(), kit.boons()) : kit;
    }

    /** Authors write a rack as the game shows it, so spaces and commas are passed over. */
    private static String rack(Node node) throws BadFileException {
        String letters = node.word().replaceAll("[ ,]", "");
        if (!letters.matches("[a-z]{0," + LONGEST_RACK + "}")) {
            throw node.is("must be up to " + LONGEST_RACK + " of the letters a-z");
        }
        return letters;
    }

    static void write(JsonOut out, Kit kit) {
        if (kit.puzzle()) {
            out.put("puzzle", true);
        }
        out.optional("rack", kit.rack());
        if (kit.health() > (kit.puzzle() ? 1 : 0)) {
            out.put("health", kit.health());
        }
        if (!kit.boons().isEmpty()) {
            out.list("boons").inline();
            kit.boons().forEach(boon -> out.put(null, boon));
            out.end();
        }
    }
}
