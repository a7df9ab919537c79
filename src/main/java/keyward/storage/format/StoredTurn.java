package keyward.storage.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keyward.generation.TrueWord;
import keyward.rules.Event;
import keyward.rules.Grid;
import keyward.rules.Kind;
import keyward.rules.Move;
import keyward.rules.Plane;
import keyward.rules.Rules;
import keyward.run.Boon;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Notice;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import keyward.storage.json.Patch;
import org.jspecify.annotations.Nullable;

/**
 * A turn as a file holds it.
 *
 * @param hash of the game after it, as the machine that played it worked it out
 * @param rules the rules version that it was played under
 */
public record StoredTurn(Turn turn, String hash, int rules) {
    /** Nearly every turn is one of these, and the full parser tries every command there is. */
    private static final Map<String, Command> COMMON = new HashMap<>();

    static {
        for (Move move : Move.ALL) {
            Command go = new Command.Go(move);
            COMMON.put(go.text(), go);
        }
    }

    /** The line for a turn that has just been played. */
    static String line(Game before, Turn turn) {
        JsonOut out =
                JsonOut.compact().object(null).put("command", turn.command().text());
        out.put("rules", Rules.VERSION).put("state", turn.after().hash());
        GameWriter.change(out, "change", before, turn.after());
        if (!turn.events().isEmpty()) {
            out.list("events");
            for (Event event : turn.events()) {
                write(out.object(null), before.floor().grid(), event);
            }
            out.end();
        }
        if (!turn.notices().isEmpty()) {
            out.list("notices");
            for (Notice notice : turn.notices()) {
                Patch fields = new Patch(out.object(null).optional("type", notice.type()));
                fields.put("text", "", notice.text());
                fields.put("amount", 0, notice.amount());
                out.end();
            }
            out.end();
        }
        return out.end().toString();
    }

    private static void write(JsonOut out, Grid grid, Event event) {
        out.optional("type", event.type()).optional("actor", event.actor()).optional("target", event.target());
        out.optional("from", event.from() == Plane.NOWHERE ? null : Tiles.text(grid, event.from()));
        out.optional("to", event.to() == Plane.NOWHERE ? null : Tiles.text(grid, event.to()));
        new Patch(out).put("amount", 0, event.amount());
        out.end();
    }

    static StoredTurn read(Node node, Game before) throws BadFileException {
        node.only("command", "rules", "state", "change", "events", "notices");
        Command command = command(node.get("command"));
        List<Event> events = new ArrayList<>();
        for (Node event : node.items("events", Integer.MAX_VALUE)) {
            events.add(event(event, before.floor().grid()));
        }
        List<Notice> notices = new ArrayList<>();
        for (Node notice : node.items("notices", Integer.MAX_VALUE)) {
            notices.add(notice(notice));
        }
        return new StoredTurn(
                new Turn(before, command, GameReader.apply(node.get("change"), before), events, notices),
                node.get("state").letters(1, GameReader.MAX_LETTERS, "0123456789"),
                node.get("rules").whole(0, GameReader.MAX_COUNT));
    }

    private static Command command(Node node) throws BadFileException {
        String text = node.word();
        Command command = COMMON.get(text);
        command = command != null || text.length() > GameReader.MAX_LETTERS ? command : Command.parse(text);
        if (command == null) {
            throw node.is("is not a command: " + Printable.quoted(text));
        }
        return command;
    }

    private static Event event(Node node, Grid grid) throws BadFileException {
        Event.Type type = node.only("type", "actor", "target", "from", "to", "amount")
                .get("type")
                .oneOf(Event.Type.values());
        boolean letter = type == Event.Type.RUNE_APPEARED || type == Event.Type.RUNE_TAKEN;
        return new Event(
                type,
                kind(node.find("actor")),
                kind(node.find("target")),
                Tiles.optional(grid, node, "from"),
                Tiles.optional(grid, node, "to"),
                letter ? node.get("amount").whole('a', 'z') : node.count("amount", GameReader.MAX_COUNT, 0));
    }

    private static @Nullable Kind kind(@Nullable Node node) throws BadFileException {
        return node == null ? null : FloorReader.kind(node);
    }

    private static Notice notice(Node node) throws BadFileException {
        Notice.Type type = node.only("type", "text", "amount").get("type").oneOf(Notice.Type.values());
        Node given = node.find("text");
        String text = switch (type) {
            case LEARNT -> node.get("text").oneOf(TrueWord.values()).word();
            case BOON_TAKEN -> node.get("text").oneOf(Boon.values()).id();
            default -> given == null ? "" : given.letters(0, GameReader.MAX_LETTERS, "_");
        };
        return new Notice(type, text, node.count("amount", GameReader.MAX_COUNT, 0));
    }
}
