package keyward.storage.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keyward.content.boons.Boons;
import keyward.content.effects.Effects;
import keyward.content.heroes.Heroes;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWords;
import keyward.grid.SeenTiles;
import keyward.grid.Tile;
import keyward.rules.Maps;
import keyward.rules.Mood;
import keyward.rules.Piece;
import keyward.rules.Pieces;
import keyward.run.Command;
import keyward.run.Game;
import keyward.storage.Samples;
import keyward.storage.json.JsonIn;
import keyward.storage.json.JsonOut;
import keyward.storage.json.Node;
import org.junit.jupiter.api.Test;

/** Changes each field of a game in turn, by reflection, so a field that is added later is covered too. */
class GameJsonTest {
    private static final String RICH = """
            {turn: 9, offer: [leap], hero: {rack: ab, boons: [hook], spent: [hook], words: [mend], cast: [art], maxHealth: 9},
             floors: {1: {effects: [{effect: ward, turns: 2}], runes: {'2,2': a}, seenRunes: {'2,2': a}, used: ['3,2'],
                          sleepers: {'5,5': [toad, 2, asleep]}}}}""";

    private record Changed(String field, Object value) {}

    @Test
    void everyFieldRoundTripsAndChangesTheHash() throws Exception {
        Game game = GameJson.readChange(
                JsonIn.parse(RICH, "rich"), Samples.begin(Samples.MOAT).current());
        int freeTile = game.floor().grid().tile(7, 2);
        List<Changed> changes = changes("game", game, freeTile);
        for (Changed change : changes) {
            Game changed = (Game) change.value();
            assertNotEquals(GameJson.hash(game), GameJson.hash(changed), change.field());
            JsonOut out = JsonOut.compact().object(null).put(Format.FIELD, Format.VERSION);
            GameJson.write(out, "whole", changed);
            GameJson.writeChange(out, "there", game, changed);
            GameJson.writeChange(out, "back", changed, game);
            Node file = JsonIn.parse(out.end().toString(), change.field());
            assertEquals(changed, GameJson.read(file, "whole", game.dungeon()), change.field());
            assertEquals(changed, GameJson.readChange(file.get("there"), game), change.field());
            assertEquals(game, GameJson.readChange(file.get("back"), changed), change.field());
        }
        List<String> fields = changes.stream().map(Changed::field).toList();
        assertTrue(
                fields.containsAll(List.of(
                        "game.visits.state.monsters.summoned", "game.visits.knowledge.memory", "game.tally.killer")),
                fields::toString);
    }

    @Test
    void theDepthRoundTripsAndChangesTheHash() throws Exception {
        Game below = Maps.walk(Maps.game("@!+", "@!+"), "EE");
        below = Maps.turn(below, new Command.Choose(below.offer().get(0))).after();
        Game above = Maps.turn(below, Command.Simple.ASCEND).after();
        assertNotEquals(GameJson.hash(below), GameJson.hash(above));
        assertEquals(
                above, GameJson.readChange(JsonIn.parse("{depth: 1, floors: {1: {escaped: false}}}", "up"), below));
    }

    /** One copy of a record for each of the values in it, with just that value changed. */
    private static List<Changed> changes(String path, Record record, int freeTile) throws Exception {
        RecordComponent[] parts = record.getClass().getRecordComponents();
        Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            values[i] = parts[i].getAccessor().invoke(record);
        }
        List<Changed> changes = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            String field = path + "." + parts[i].getName();
            // The dungeon is stored apart from the game, and this one has only one depth.
            if (!field.equals("game.dungeon") && !field.equals("game.depth")) {
                for (Changed other : others(field, values[i], parts[i].isAnnotationPresent(Tile.class), freeTile)) {
                    Object[] changed = values.clone();
                    changed[i] = other.value();
                    Class<?>[] types =
                            Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
                    changes.add(new Changed(
                            other.field(),
                            record.getClass().getConstructor(types).newInstance(changed)));
                }
            }
        }
        return changes;
    }

    @SuppressWarnings("unchecked")
    private static List<Changed> others(String field, Object value, boolean tile, int freeTile) throws Exception {
        if (value instanceof Record record) {
            return changes(field, record, freeTile);
        }
        if (value instanceof SeenTiles) {
            return List.of(new Changed(
                    field,
                    SeenTiles.blank(
                            Samples.begin(Samples.MOAT).current().floor().grid())));
        }
        if (value instanceof List<?> list) {
            assertFalse(list.isEmpty(), "give the sample game some " + field);
            List<Changed> changes = new ArrayList<>();
            for (Changed first : others(field, list.get(0), tile, freeTile)) {
                List<Object> changed = new ArrayList<>(list);
                changed.set(0, first.value());
                changes.add(new Changed(
                        first.field(), list instanceof Pieces ? Pieces.of((List<Piece>) (List<?>) changed) : changed));
            }
            return changes;
        }
        return List.of(new Changed(field, tile ? freeTile : other(value)));
    }

    private static Object other(Object value) {
        if (value instanceof Integer number) {
            return number + 1;
        } else if (value instanceof Boolean flag) {
            return !flag;
        } else if (value instanceof Character) {
            return 'z';
        } else if (value instanceof String text) {
            return text + "z";
        }
        List<?> table = Stream.of(
                        Monsters.ALL, Boons.ALL, TrueWords.ALL, Effects.ALL, Heroes.WITH_NONE, List.of(Mood.values()))
                .filter(each -> each.contains(value))
                .findFirst()
                .orElseThrow();
        return table.get(table.indexOf(value) == 0 ? 1 : 0);
    }
}
