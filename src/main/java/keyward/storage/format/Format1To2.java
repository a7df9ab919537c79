package keyward.storage.format;

import java.util.List;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * Format 1 had one field for the one boss and the one lasting effect. Its events and notices were all of one shape, with
 * an {@code amount} that meant something else in each, and a death's cause was the event before it.
 */
final class Format1To2 {
    private final JsonOut out;
    private final String word;

    private Format1To2(JsonOut out, String command) {
        this.out = out;
        // The two true words that could hurt did so as blows.
        word = command.startsWith("cast ") && !command.matches("cast (burn|gust)") ? command.substring(5) : "";
    }

    static JsonOut game(JsonOut out, @Nullable String name, Node game) throws BadFileException {
        out.object(name);
        for (Node field : game.fields()) {
            if (field.key.equalsIgnoreCase("floors") && !field.isNull()) {
                out.object(field.key);
                for (Node floor : field.fields()) {
                    visit(out, floor);
                }
                out.end();
            } else {
                out.copy(field.key, field);
            }
        }
        return out.end();
    }

    private static void visit(JsonOut out, Node visit) throws BadFileException {
        if (visit.isNull()) {
            out.copy(visit.key, visit);
            return;
        }
        out.object(visit.key);
        for (Node field : visit.fields()) {
            if (field.key.equalsIgnoreCase("ward")) {
                out.list("effects");
                if (!field.isNull() && field.whole() != 0) {
                    out.object(null).put("effect", "ward").copy("turns", field).end();
                }
                out.end();
            } else {
                out.copy(field.key.equalsIgnoreCase("wardens") ? "bosses" : field.key, field);
            }
        }
        out.end();
    }

    /** The turn's hash is left out, since format 1 worked it out in another way. */
    static JsonOut turn(Node turn) throws BadFileException {
        turn.only(Format.FIELD, "command", "rules", "state", "change", "events", "notices");
        JsonOut out = JsonOut.compact()
                .object(null)
                .copy("command", turn.get("command"))
                .copy("rules", turn.get("rules"));
        Format1To2 step = new Format1To2(
                game(out, "change", turn.get("change")), turn.get("command").word());
        out.list("events");
        List<Node> events = turn.items("events", Integer.MAX_VALUE);
        for (int i = 0; i < events.size(); i++) {
            step.event(
                    i > 0 ? events.get(i - 1) : turn.empty(),
                    events.get(i),
                    i + 1 < events.size() ? events.get(i + 1) : turn.empty());
        }
        out.end().list("notices");
        for (Node notice : turn.items("notices", Integer.MAX_VALUE)) {
            step.notice(notice);
        }
        return out.end().end();
    }

    private static boolean is(Node event, String type) throws BadFileException {
        return event.text("type", "").equals(type);
    }

    private void event(Node previous, Node event, Node next) throws BadFileException {
        boolean toPlayer = event.find("target") == null;
        int amount = event.count("amount", Integer.MAX_VALUE, 0);
        String type = event.get("type").word();
        if (((type.equals("hit") || type.equals("spiked")) && !toPlayer && is(next, "slain"))
                || (type.equals("woke") && is(next, "shrieked"))) {
            // The next event now says this as well.
            return;
        }
        out.object(null);
        switch (type) {
            case "hit", "spiked" -> {
                cause(toPlayer ? begin("player_hurt").copy("tile", event.get("to")) : target("hurt", event), event);
                out.put("damage", amount);
            }
            case "blocked" -> cause(toPlayer ? begin("player_shielded") : target("unharmed", event), event);
            case "slain" -> {
                cause(target(type, event), previous);
                out.put("damage", previous.count("amount", Integer.MAX_VALUE, 0))
                        .put("summoned", amount == 0);
            }
            case "fell", "hatched" -> target(type, event);
            case "stunned" -> target(type, event).put("turns", amount);
            case "woke" -> actor(type, event);
            case "shrieked" -> actor("did", event).put("deed", "shriek");
            case "aimed", "released" -> {
                boolean dying = type.equals("aimed")
                        && is(previous, "slain")
                        && previous.text("to", "").equals(event.text("from", ""));
                if (dying) {
                    actor("did", event).put("deed", "swell");
                } else {
                    actor(type, event).put("target", event.text("to", "0,0"));
                }
            }
            case "healed" -> begin("player_healed").put("health", amount);
            case "rune_taken" -> begin(type).put("letter", letter(event));
            case "rune_appeared" -> begin(type).copy("tile", event.get("to")).put("letter", letter(event));
            case "locked", "barred", "unbarred" -> begin("door_" + type);
            case "omen" -> begin(type).put("turns", amount);
            case "arrived" -> {
                if (toPlayer) {
                    begin("arrived_unseen");
                } else {
                    target(type, event);
                }
            }
            default -> begin(type);
        }
        out.end();
    }

    private static String letter(Node event) throws BadFileException {
        return Character.toString(event.get("amount").whole('a', 'z'));
    }

    private JsonOut begin(String type) {
        return out.put("type", type);
    }

    private JsonOut target(String type, Node event) throws BadFileException {
        return begin(type).copy("kind", event.get("target")).copy("tile", event.get("to"));
    }

    private JsonOut actor(String type, Node event) throws BadFileException {
        return begin(type).copy("kind", event.get("actor")).copy("tile", event.get("from"));
    }

    private void cause(JsonOut event, Node blow) throws BadFileException {
        event.object("cause");
        String from = blow.text("from", "0,0");
        if (blow.find("actor") != null) {
            begin("by_monster").copy("kind", blow.get("actor")).put("from", from);
        } else if (from.equals(blow.text("to", ""))) {
            begin("by_ground").put("terrain", is(blow, "fell") ? "chasm" : "spikes");
        } else if (word.isEmpty()) {
            begin("by_player").put("from", from);
        } else {
            begin("by_word").put("word", word);
        }
        event.end();
    }

    private void notice(Node notice) throws BadFileException {
        String type = notice.get("type").word();
        String text = notice.text("text", "");
        int amount = notice.count("amount", Integer.MAX_VALUE, 0);
        out.object(null).put("type", type);
        switch (type) {
            case "letter_gained", "letter_lost" -> out.put("letter", text);
            case "learnt" -> out.put("word", text);
            case "vault_found", "vault_opened" -> out.put("seal", text);
            case "boon_taken" -> out.put("boon", text);
            case "cleared" -> out.put("points", amount);
            case "par_beaten" -> out.put("turns", amount);
            case "entered" -> out.put("depth", amount);
            default -> out.put("health", amount);
        }
        out.end();
    }
}
