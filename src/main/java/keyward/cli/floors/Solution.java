package keyward.cli.floors;

import keyward.generation.Level;
import keyward.solver.Proof;
import keyward.storage.json.JsonOut;
import keyward.ui.text.FloorText;

/** What {@code solve} found for one floor, for a player who arrives with {@code health}. */
record Solution(Level level, int depth, int health, Proof proof) {
    private static final int MOVES_PER_LINE = 70;

    /** Leaves the object open for more fields. */
    JsonOut json() {
        JsonOut out = JsonOut.compact()
                .object(null)
                .put("depth", depth)
                .put("id", level.floor().id());
        out.put("verdict", proof.verdict().id()).put("reason", reason());
        if (!proof.route().isEmpty()) {
            out.put("route", proof.route());
            out.put(proof.proved() ? "par" : "damage", proof.proved() ? proof.par() : proof.damage());
        }
        return out;
    }

    String text() {
        String route = proof.route();
        StringBuilder text = new StringBuilder(Caption.of(level, depth)).append('\n');
        text.append(route.isEmpty() ? FloorText.draw(level.floor()) : FloorText.route(level.floor(), health, route));
        text.append(proof.verdict().id() + ": " + reason() + (proof.proved() ? ", par " + proof.par() : "") + "\n");
        for (int from = 0; from < route.length(); from += MOVES_PER_LINE) {
            text.append(from == 0 ? "route: " : "       ");
            text.append(route, from, Math.min(route.length(), from + MOVES_PER_LINE))
                    .append('\n');
        }
        return text
                + (level.floor().puzzle() || !proof.proved()
                        ? "That is with plain moves alone. Add --shortest to try words and boons too.\n"
                        : "");
    }

    private String reason() {
        Proof.Obstacle obstacle = proof.obstacle();
        if (obstacle != null) {
            return obstacle.reason() + (obstacle == Proof.Obstacle.NO_WAY_THROUGH ? " from " + health + " health" : "");
        }
        String cost = "this one costs " + proof.damage() + " of " + health + " health";
        return switch (proof.verdict()) {
            case PROVED -> "this route takes no damage";
            case WINNABLE -> "every route takes damage; " + cost;
            default ->
                proof.route().isEmpty()
                        ? "the search spent its budget without finding a route or ruling one out"
                        : "the search spent its budget without finding an unhurt route; " + cost;
        };
    }
}
