package keyward.ui.json;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import keyward.content.boons.Boon;
import keyward.grid.Move;
import keyward.grid.SeenTiles;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.run.CastOption;
import keyward.run.Casting;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Spellbook;
import keyward.run.Vaults;
import keyward.solver.View;
import keyward.spell.Link;
import keyward.spell.Targets;
import keyward.ui.Dangers;
import keyward.ui.English;
import keyward.ui.Landmark;
import keyward.ui.Preview;
import keyward.ui.Prospects;
import keyward.ui.plain.Answer;
import keyward.ui.plain.Conversation;
import org.jspecify.annotations.Nullable;

/** Writes what the player knows as one line of JSON, with the fields of docs/json.md. */
final class StateWriter {
    /** The map changes only when new ground is seen, so its text is kept with what it was made from. */
    private @Nullable SeenTiles mapMemory;

    private @Nullable TileMap mapPlane;
    private String map = "";

    String line(Conversation conversation, Answer answer) throws IOException {
        Game game = conversation.session().game();
        View view = game.view();
        StringWriter text = new StringWriter(2048);
        JsonWriter json = new JsonWriter(text).beginObject();
        hero(json, game);
        json.name("map").jsonValue(map(view));
        position(json.name("key"), view, view.key());
        position(json.name("door"), view, view.door());
        things(json, game, view);
        monsters(json, view, Spellbook.targets(game));
        moves(json, conversation.dangers());
        choices(json, game, conversation.session().question());
        answer(json, answer);
        if (answer.words() != null) {
            prospects(json, conversation.session().prospects());
        }
        json.endObject();
        return text.append('\n').toString();
    }

    private static void hero(JsonWriter json, Game game) throws IOException {
        Hero hero = game.hero();
        json.name("status").value(game.status().id());
        json.name("depth").value(game.depth());
        json.name("turn").value(game.turn());
        json.name("health").value(game.health());
        json.name("hero").value(hero.role().id());
        json.name("maxHealth").value(hero.maxHealth());
        json.name("score").value(game.tally().score());
        json.name("rack").value(hero.rack());
        coordinates(
                        json.name("player").beginObject(),
                        game.floor().grid(),
                        game.state().player())
                .endObject();
        json.name("hasKey").value(game.state().hasKey());
        strings(json.name("boons"), ids(hero.boons()));
        json.name("uses").beginObject();
        for (Boon action : hero.actions()) {
            json.name(action.id()).value(hero.usesLeft(action));
        }
        json.endObject();
    }

    @SuppressWarnings("ReferenceEquality") // Both are immutable, and a new object is only drawn again.
    private String map(View view) throws IOException {
        TileMap plane = view.plane();
        if (view.knowledge().memory() != mapMemory || plane != mapPlane) {
            mapMemory = view.knowledge().memory();
            mapPlane = plane;
            List<String> rows = new ArrayList<>();
            char[] row = new char[plane.width()];
            for (int y = 1; y <= plane.height(); y++) {
                for (int x = 1; x <= row.length; x++) {
                    Terrain terrain = view.terrain(plane.tile(x, y));
                    row[x - 1] = terrain == null ? ' ' : terrain.symbol();
                }
                rows.add(new String(row));
            }
            StringWriter text = new StringWriter();
            strings(new JsonWriter(text), rows);
            map = text.toString();
        }
        return map;
    }

    private static void things(JsonWriter json, Game game, View view) throws IOException {
        json.name("things").beginArray();
        for (Landmark landmark : Landmark.known(game)) {
            coordinates(json.beginObject(), view.plane(), landmark.tile());
            json.name("kind").value(landmark.type().id());
            if (!landmark.text().isEmpty()) {
                json.name("text").value(landmark.text());
            }
            json.endObject();
        }
        json.endArray();
    }

    private static void monsters(JsonWriter json, View view, Targets targets) throws IOException {
        json.name("monsters").beginArray();
        for (Monster monster : view.seen().monsters()) {
            coordinates(json.beginObject(), view.plane(), monster.tile());
            json.name("letter").value(String.valueOf(monster.letter()));
            json.name("kind").value(monster.kind().id());
            json.name("health").value(monster.health());
            json.name("mood").value(monster.mood().name().toLowerCase(Locale.ROOT));
            if (targets.monsters().contains(monster)) {
                json.name("earliest").value(targets.earliest(monster));
            }
            if (monster.mood() == Mood.AIMING) {
                json.name("marks").beginArray();
                for (int tile : view.marks(monster)) {
                    position(json, view, tile);
                }
                json.endArray();
            }
            json.endObject();
        }
        json.endArray();
    }

    private static void moves(JsonWriter json, Dangers dangers) throws IOException {
        json.name("moves").beginObject();
        for (Move move : Move.ALL) {
            json.name(English.name(move));
            if (dangers.of(move) == Dangers.IMPOSSIBLE) {
                json.nullValue();
            } else {
                json.value(dangers.of(move));
            }
        }
        json.endObject().name("traps").beginArray();
        for (Move move : dangers.traps()) {
            json.value(English.name(move));
        }
        json.endArray();
    }

    private static void choices(JsonWriter json, Game game, @Nullable String question) throws IOException {
        strings(json.name("offer"), question == null ? ids(game.offer()) : Conversation.ANSWERS);
        if (question != null) {
            json.name("question").value(question);
        }
    }

    private static void answer(JsonWriter json, Answer answer) throws IOException {
        json.name("text").beginArray();
        for (String line : answer.lines()) {
            sentences(json, line);
        }
        json.endArray();
        if (answer.words() != null) {
            strings(json.name("words"), answer.words());
        }
        Preview preview = answer.preview();
        if (preview != null) {
            json.name("preview").beginObject();
            json.name("struck").value(preview.struck());
            json.name("slain").value(preview.slain());
            json.name("harm").value(preview.harm());
            if (preview.command() instanceof Command.Cast cast) {
                cast(json, preview.game(), cast);
            }
            if (preview.warning() != null) {
                json.name("warning").value(preview.warning());
            }
            json.endObject();
        }
        if (answer.error() != null) {
            json.name("error").value(answer.error());
        }
    }

    private static void cast(JsonWriter json, Game game, Command.Cast cast) throws IOException {
        json.name("points").value(Casting.points(game, cast));
        json.name("cost").value(Casting.cost(game, cast));
        json.name("threads").value(Spellbook.threads(game, cast.word()).size());
        json.name("thread").beginArray();
        for (Link link : cast.thread()) {
            json.beginObject()
                    .name("x")
                    .value(link.x())
                    .name("y")
                    .value(link.y())
                    .name("place")
                    .value(link.place())
                    .endObject();
        }
        json.endArray();
    }

    private static void prospects(JsonWriter json, Prospects prospects) throws IOException {
        CastOption best = prospects.strongest();
        if (best != null) {
            json.name("best").beginObject();
            json.name("struck").value(best.struck()).name("slain").value(best.slain());
            json.name("letters").value(best.word().length()).endObject();
        }
        if (!Vaults.inReach(prospects.game()).isEmpty()) {
            json.name("vaultWords").value(prospects.vaultWords());
        }
    }

    private static void sentences(JsonWriter json, String line) throws IOException {
        int start = 0;
        for (int space = line.indexOf(' ', 1); space >= 0; space = line.indexOf(' ', space + 1)) {
            if (".!?".indexOf(line.charAt(space - 1)) >= 0) {
                json.value(line.substring(start, space));
                start = space + 1;
            }
        }
        if (start < line.length()) {
            json.value(line.substring(start));
        }
    }

    private static void position(JsonWriter json, View view, int tile) throws IOException {
        if (tile == TileMap.NOWHERE) {
            json.nullValue();
        } else {
            coordinates(json.beginObject(), view.plane(), tile).endObject();
        }
    }

    private static JsonWriter coordinates(JsonWriter json, TileMap plane, int tile) throws IOException {
        return json.name("x").value(plane.x(tile)).name("y").value(plane.y(tile));
    }

    private static List<String> ids(List<Boon> boons) {
        return boons.stream().map(Boon::id).toList();
    }

    private static void strings(JsonWriter json, List<String> items) throws IOException {
        json.beginArray();
        for (String item : items) {
            json.value(item);
        }
        json.endArray();
    }
}
