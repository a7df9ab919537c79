package keyward.ui.plain;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import keyward.generation.Level;
import keyward.grid.Move;
import keyward.grid.Sight;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Event;
import keyward.rules.Monster;
import keyward.rules.Step;
import keyward.run.Game;
import keyward.run.Status;
import keyward.solver.View;
import keyward.spell.Targets;
import keyward.ui.Dangers;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Landmark;
import keyward.ui.Message;

/** Describes the player's surroundings in sentences. */
final class Report {
    static final int NEAREST = 3;

    private static final Pattern SEAL = Pattern.compile("[A-Z]*_[A-Z_]*");

    private Report() {}

    static String status(Game game) {
        Level level = game.level();
        String doubt = !level.doubtful()
                ? ""
                : level.proof().obstacle() != null
                        ? ", not winnable by plain moves"
                        : ", " + level.proof().verdict().id();
        return "Floor " + game.depth() + " of " + game.dungeon().floors() + ", turn "
                + game.state().turn() + doubt
                + ". Health " + game.health() + " of " + game.hero().maxHealth() + ". Score "
                + game.tally().score() + ". "
                + Describer.goal(game) + ".";
    }

    /** Everything known, for the look command. */
    static List<String> whole(Game game, Dangers dangers, Watch watch) {
        View view = game.view();
        List<String> lines = new ArrayList<>(List.of(status(game)));
        if (game.status() != Status.PLAYING) {
            return lines;
        }
        lines.addAll(List.of(Exits.ways(view), Exits.around(view)));
        if (!game.floor().puzzle()) {
            lines.add(Exits.unseen(view));
        }
        lines.addAll(things(game, Landmark.known(game)));
        List<String> ground = ground(view);
        if (!ground.isEmpty()) {
            lines.add("Nearest " + String.join("; ", ground) + ".");
        }
        int countdown = game.floor().clock().countdown(game.state().turn());
        if (countdown > 0) {
            lines.add((game.floor().clock().group() > 1 ? "More monsters come in " : "Another monster comes in ")
                    + English.count(countdown, "turn") + ".");
        }
        if (!game.hero().rack().isEmpty()) {
            lines.add(Describer.pack(game).get(0).text() + ".");
        }
        lines.addAll(watch.report(game, dangers, true));
        return lines;
    }

    static String monster(View view, Targets targets, Monster monster) {
        String place = ThreadReport.place(targets, monster);
        String health = monster.kind().health() > 1 ? ", health " + monster.health() : "";
        return English.capital(monster.kind().id()) + " " + bearing(view, monster.tile()) + ", "
                + Describer.intent(monster) + health + "." + (place.isEmpty() ? "" : " " + place + ".");
    }

    static String moves(Game game, View view, Dangers dangers) {
        List<String> traps = new ArrayList<>();
        List<String> safe = new ArrayList<>();
        List<String> hurts = new ArrayList<>();
        for (Move move : Move.ALL) {
            Monster target =
                    move == Move.WAIT ? null : view.monsterAt(view.plane().next(view.player(), move));
            String name = English.name(move) + (target == null ? "" : " (attack)");
            Step step = dangers.step(move);
            if (step != null && step.harm() == 0) {
                (dangers.traps().contains(move) ? traps : safe).add(name);
            } else if (step != null) {
                hurts.add(name + (step.harm() >= game.health() ? " is fatal" : " costs " + step.harm()) + " ("
                        + sources(step) + ")");
            }
        }
        return (!safe.isEmpty()
                        ? "Safe: " + String.join(", ", safe) + "."
                        : traps.isEmpty() ? "No move is safe." : "Nothing stays safe for long.")
                + (traps.isEmpty() ? "" : " Trap, safe now but not next turn: " + String.join(", ", traps) + ".")
                + (hurts.isEmpty() ? "" : " Danger: " + String.join(", ", hurts) + ".");
    }

    private static String sources(Step step) {
        return English.list(step.events(Event.PlayerHurt.class).stream()
                .map(hurt -> hurt.cause().name())
                .distinct()
                .toList());
    }

    /** Where some landmarks are. */
    static List<String> things(Game game, List<Landmark> landmarks) {
        List<String> lines = new ArrayList<>();
        for (Landmark landmark : landmarks) {
            String name = switch (landmark.type()) {
                case KEY, DOOR, INSCRIPTION -> English.capital(landmark.type().id());
                case OMEN -> "Monster arriving";
                case VAULT -> "Vault sealed with " + spoken(Describer.seal(landmark.text())) + ",";
                case RUNE -> "Rune " + English.upper(landmark.text()) + ",";
                case ARRIVAL -> "Way up";
            };
            lines.add(name + " " + bearing(game.view(), landmark.tile()) + ".");
        }
        return lines;
    }

    static List<String> spoken(List<Message> messages) {
        return messages.stream().map(message -> spoken(message.text())).toList();
    }

    /** A screen reader skips underscores, so each seal in a text is spelt out. */
    static String spoken(String text) {
        return SEAL.matcher(text)
                .replaceAll(seal -> String.join(" ", seal.group().split("", 0)).replace("_", "blank"));
    }

    /** The nearest tile in view of each terrain that changes tactics. */
    private static List<String> ground(View view) {
        TileMap plane = view.plane();
        Map<Terrain, Integer> nearest = new EnumMap<>(Terrain.class);
        for (int y = plane.y(view.player()) - Sight.RADIUS; y <= plane.y(view.player()) + Sight.RADIUS; y++) {
            for (int x = plane.x(view.player()) - Sight.RADIUS; x <= plane.x(view.player()) + Sight.RADIUS; x++) {
                Terrain terrain =
                        plane.contains(x, y) && view.lit(plane.tile(x, y)) ? view.terrain(plane.tile(x, y)) : null;
                if (terrain != null && terrain != Terrain.WALL && terrain != Terrain.FLOOR) {
                    nearest.merge(
                            terrain,
                            plane.tile(x, y),
                            (a, b) -> plane.span(view.player(), a) <= plane.span(view.player(), b) ? a : b);
                }
            }
        }
        List<String> found = new ArrayList<>();
        nearest.forEach(
                (terrain, tile) -> found.add(terrain.name().toLowerCase(Locale.ROOT) + " " + bearing(view, tile)));
        return found;
    }

    private static String bearing(View view, int tile) {
        return English.bearing(view.plane(), view.player(), tile);
    }
}
