package keyward.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import keyward.content.monsters.Monsters;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.Move;
import keyward.random.Rng;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Turn;
import keyward.storage.BadFileException;
import keyward.storage.format.DungeonFile;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static Game load(String json) throws BadFileException {
        return Game.start(DungeonFile.parse(json.replace('\'', '"'), "test", Difficulty.STANDARD));
    }

    private static Game throughAFile(Game game) throws BadFileException {
        Level level = Snapshot.of(game, false).level();
        Game again = Game.start(DungeonFile.parse(DungeonFile.json(level), "test", Difficulty.STANDARD));
        assertEquals(level.floor().id(), again.floor().id());
        return again;
    }

    private static Game after(Game game, Move move) {
        return game.play(new Command.Go(move)) instanceof Turn turn ? turn.after() : game;
    }

    /** Nothing is summoned onto the arrival tile, which is now where the player stood, so a newcomer's place may differ. */
    private static List<Monster> dealt(Game game) {
        return game.state().monsters().stream()
                .filter(monster -> !monster.summoned())
                .toList();
    }

    @Test
    void aFightWithAnyMonsterGoesOnFromItsFileAsItWouldHave() throws BadFileException {
        String rows = "'...........',".repeat(6) + "'..^.~.:....'";
        for (Kind kind : Monsters.ALL) {
            Game game = load("{'map':[" + rows
                    + "],'player':{'x':4,'y':4},'key':{'x':11,'y':7},'door':{'x':11,'y':1},'health':99,'rack':'ae',"
                    + "'awake':true,'monsters':[{'x':2,'y':3,'kind':'" + kind.id()
                    + "'},{'x':6,'y':6,'kind':'urchin'}]}");
            Rng rng = new Rng(kind.letter());
            for (int i = 0; i < 30; i++) {
                Move move = Move.ALL.get(rng.below(Move.ALL.size()));
                Game next = after(game, move);
                if (game.floor().grid().safe(game.state().player())
                        && game.state().player() != game.floor().door()) {
                    Game loaded = throughAFile(game);
                    assertEquals(game.state().monsters(), loaded.state().monsters(), kind + " on turn " + i);
                    Game copy = after(loaded, move);
                    assertEquals(dealt(next), dealt(copy), kind + " after turn " + i);
                    assertEquals(next.state().player(), copy.state().player());
                    assertEquals(next.health(), copy.health());
                }
                game = next;
            }
        }
    }

    @Test
    void aWoundMakesAnotherFloor() throws BadFileException {
        Game whole = load("{'map':['@n!+'],'awake':true}");
        assertFalse(DungeonFile.json(Snapshot.of(whole, false).level()).contains("state"));
        assertNotEquals(
                load("{'map':['@.!+'],'monsters':[{'x':2,'y':1,'kind':'n','state':{'health':1}}]}")
                        .floor(),
                load("{'map':['@.!+'],'monsters':[{'x':2,'y':1,'kind':'n','state':{'health':2}}]}")
                        .floor());
    }

    @Test
    void aKeyThatIsHeldGoesBackBesideTheDoor() throws BadFileException {
        Snapshot snapshot = Snapshot.of(after(load("{'map':['@!...+.']}"), Move.EAST), true);
        assertEquals(List.of("You hold the key, so it is put back near the door, at 5,1."), snapshot.losses());
        assertTrue(snapshot.level().floor().puzzle());
    }

    @Test
    void aStateThatCannotBePlayedIsRefused() {
        Map.of(
                        "'x':1,'y':1,'state':{}",
                        "shares its tile",
                        "'x':5,'y':1,'state':{}",
                        "is in a wall",
                        "'x':9,'y':1,'state':{}",
                        "monsters[0].x",
                        "'x':2,'y':1,'state':{'mood':'aiming'}",
                        "aim",
                        "'x':2,'y':1,'state':{'health':0}",
                        "can be 0 only")
                .forEach((monster, cause) -> {
                    String said = String.valueOf(assertThrows(
                                    BadFileException.class,
                                    () -> load("{'map':['@.!+#'],'monsters':[{" + monster + "}]}"))
                            .getMessage());
                    assertTrue(said.contains(cause), said);
                });
    }

    @Test
    void noFloorStartsOnItsDoor() throws BadFileException {
        Game onDoor = after(load("{'map':['@+!']}"), Move.EAST);
        assertThrows(IllegalArgumentException.class, () -> Snapshot.of(onDoor, false));
    }
}
