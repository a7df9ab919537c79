package keyward.storage.format;

import java.util.ArrayList;
import java.util.List;
import keyward.rules.Event;
import keyward.rules.Rules;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Notice;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.Printable;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/**
 * A turn as a file holds it.
 *
 * @param hash of the game after it, as the machine that played it worked it out
 * @param rules the rules version that it was played under
 */
public record StoredTurn(Turn turn, String hash, int rules) {
    private static final Codec EVENT = Codecs.of(Event.class, false);
    private static final Codec NOTICE = Codecs.of(Notice.class, false);
    private static final int LONGEST_COMMAND = 1000;

    /** A turn that has just been played. */
    static StoredTurn of(Turn turn) {
        return new StoredTurn(turn, GameJson.hash(turn.after()), Rules.VERSION);
    }

    /** Its one line of JSON, as a change from the game before it. */
    String line(Game before) {
        JsonOut out =
                JsonOut.compact().object(null).put("command", turn.command().text());
        out.put(Format.FIELD, Format.VERSION).put("rules", rules).put("state", hash);
        GameJson.writeChange(out, "change", before, turn.after());
        Codec.Place place = GameJson.place(before.dungeon(), before.depth());
        write(out, "events", EVENT, place, turn.events());
        write(out, "notices", NOTICE, place, turn.notices());
        return out.end().toString();
    }

    private static void write(JsonOut out, String name, Codec codec, Codec.Place place, List<?> items) {
        if (!items.isEmpty()) {
            out.list(name);
            items.forEach(item -> codec.write(out, null, place, null, item));
            out.end();
        }
    }

    static StoredTurn read(Node stored, Game before) throws BadFileException {
        Format.require(stored);
        Node node =
                Migrations.turn(stored).only("command", Format.FIELD, "rules", "state", "change", "events", "notices");
        Codec.Place place = GameJson.place(before.dungeon(), before.depth());
        Turn turn = new Turn(
                before,
                command(node.get("command")),
                GameJson.readChange(node.get("change"), before),
                read(node, "events", EVENT, place, Event.class),
                read(node, "notices", NOTICE, place, Notice.class));
        String hash = Format.of(stored) < Format.VERSION
                ? GameJson.hash(turn.after())
                : node.get("state").letters(1, Codecs.MAX_LETTERS, "0123456789");
        return new StoredTurn(turn, hash, node.get("rules").whole(0, Codecs.MAX_COUNT));
    }

    private static <T> List<T> read(Node turn, String name, Codec codec, Codec.Place place, Class<T> type)
            throws BadFileException {
        List<T> items = new ArrayList<>();
        for (Node item : turn.items(name, Integer.MAX_VALUE)) {
            items.add(type.cast(codec.read(item, place, null)));
        }
        return items;
    }

    private static Command command(Node node) throws BadFileException {
        String text = node.word();
        Command command = text.length() > LONGEST_COMMAND ? null : Command.parse(text);
        if (command == null) {
            throw node.is("is not a command: " + Printable.quoted(text));
        }
        return command;
    }
}
