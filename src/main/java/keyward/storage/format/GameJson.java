package keyward.storage.format;

import java.util.HexFormat;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.storage.BadFileException;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;

/** A game as JSON, whole or as a change from an earlier one. Reading uses no rules, so it works whatever has changed. */
public final class GameJson {
    private static final RecordCodec GAME = new RecordCodec(Game.class);

    private GameJson() {}

    static Codec.Place place(Dungeon dungeon, int depth) {
        return new Codec.Place(dungeon, dungeon.level(depth).floor().grid());
    }

    static void write(JsonOut out, String name, Game game) {
        GAME.write(out, name, place(game.dungeon(), 1), null, game);
    }

    static void writeChange(JsonOut out, String name, Game was, Game now) {
        GAME.write(out, name, place(now.dungeon(), 1), was, now);
    }

    /** Reads a whole game that is one of the fields of a file, in whichever format that file has. */
    static Game read(Node file, String name, Dungeon dungeon) throws BadFileException {
        Node node = Migrations.game(file.get(name), Format.of(file));
        return checked(node, GAME.read(node, place(dungeon, 1), null));
    }

    static Game readChange(Node patch, Game was) throws BadFileException {
        return checked(patch, GAME.read(patch, place(was.dungeon(), 1), was));
    }

    private static Game checked(Node node, Object game) throws BadFileException {
        return node.checked(((Game) game)::requirePlayable);
    }

    /** A short hash of every saved field of a game and of the floor that it is on, the same on every machine. */
    public static String hash(Game game) {
        return HexFormat.of().toHexDigits(GAME.hash(game.floor().hash(), game));
    }
}
