package keyward.storage.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.generation.Difficulty;
import keyward.generation.Notes;
import keyward.grid.Terrain;
import keyward.rules.Maps;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import keyward.run.Status;
import keyward.storage.BadFileException;
import org.junit.jupiter.api.Test;

class PuzzleFileTest {
    private static Dungeon read(String json) throws BadFileException {
        return DungeonFile.parse(json.replace('\'', '"'), "test", Difficulty.STANDARD);
    }

    private static String refusal(String json) {
        return assertThrows(BadFileException.class, () -> read(json)).getMessage();
    }

    private static Game play(Game game, String... commands) {
        for (String text : commands) {
            game = Maps.turn(
                            game,
                            text.startsWith("cast ") ? Spellbook.cast(game, text.substring(5)) : Command.parse(text))
                    .after();
        }
        return game;
    }

    @Test
    void drawnPiecesMakeTheSameFloorAsCoordinates() throws BadFileException {
        assertEquals(
                read("{'map':['.....'],'player':{'x':1,'y':1},'key':{'x':4,'y':1},'door':{'x':5,'y':1},'monsters':[{'x':3,'y':1,'kind':'toad','awake':true}]}")
                        .level(1)
                        .floor(),
                read("{'map':['@.t!+'],'awake':true}").level(1).floor());
    }

    @Test
    void aBadDrawingIsRefusedWithItsCause() {
        assertTrue(refusal("{'map':['@.@!+']}").contains("more than one player: @ at 1,1 and at 3,1"));
        assertTrue(refusal("{'map':['@..+']}").contains("there is no key"));
        assertTrue(refusal("{'map':['@R!+']}").contains("at 2,1 is not terrain or a piece"));
        assertTrue(refusal("{'map':['@.!+'],'player':{'x':2,'y':1}}").contains("disagrees with the map"));
        assertTrue(refusal("{'map':['@r!+'],'monsters':[{'x':2,'y':1}]}").contains("both at 2,1"));
    }

    @Test
    void notesAreTextAndSurviveBeingWritten() throws BadFileException {
        Dungeon dungeon = read(
                "{'title':'Set','hint':'All','puzzle':true,'floors':[{'map':['@!+'],'title':'One\\u001b[2J','hint':'Go\\neast','solution':['e','e']},{'map':['@.!+']}]}");
        assertEquals(
                new Notes("Set: One?[2J", "All Go east", List.of("e", "e"), 0),
                dungeon.level(1).notes());
        assertEquals(new Notes("Set", "All", List.of(), 0), dungeon.level(2).notes());
        Dungeon again = read(DungeonFile.json(null, List.of(dungeon.level(1), dungeon.level(2))));
        assertEquals(List.of(dungeon.level(1), dungeon.level(2)), List.of(again.level(1), again.level(2)));
    }

    @Test
    void eachPuzzleFloorStartsAfreshWithNoBoonBetween() throws BadFileException {
        Game game = Game.start(
                read("{'puzzle':true,'floors':[{'map':['@r!+'],'rack':'atz','boons':['leap']},{'map':['@rat!+']}]}"));
        game = play(game, "cast rat", "east", "east", "east");
        assertEquals(2, game.depth());
        assertEquals(List.of(), game.offer());
        assertEquals("", game.hero().rack());
        assertEquals(List.of(), game.hero().boons());
        assertEquals(Refusal.NO_FLOOR_ABOVE, game.play(Command.Simple.ASCEND));
        assertEquals(List.of("rat"), play(game, "cast rat").hero().cast());
    }

    @Test
    void anyHitFailsAndRestartPutsEverythingBack() throws BadFileException {
        Game start = Game.start(read("{'puzzle':true,'health':5,'rack':'ab','map':['@^!+']}"));
        Game failed = play(start, "wait", "east");
        assertEquals(Status.DEAD, failed.status());
        assertEquals(start, play(failed, "restart"));
        assertEquals(Refusal.NOT_A_PUZZLE, Game.start(read("{'map':['@!+']}")).play(Command.Simple.RESTART));
    }

    @Test
    void aPuzzleShowsWhatIsOutOfSightButKeepsItApart() throws BadFileException {
        Game game = Game.start(read("{'puzzle':true,'awake':true,'map':['@.#r','!+##']}"));
        assertEquals(List.of(), game.view().seen().monsters());
        assertEquals(game.state().monsters(), play(game, "wait").view().outOfSight());
        assertEquals(Terrain.FLOOR, game.view().terrain(game.floor().grid().tile(4, 1)));
    }
}
