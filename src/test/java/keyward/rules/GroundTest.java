package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import keyward.grid.Grid;
import keyward.grid.Move;
import keyward.run.Status;
import org.junit.jupiter.api.Test;

/** Terrain, the key and the door. */
class GroundTest {

    @Test
    void wallsChasmsAndTheEdgeStopThePlayerAtNoCost() {
        Scene.of("#@:").cannot(Move.WEST).cannot(Move.EAST).cannot(Move.NORTH).costs(0);
    }

    @Test
    void grassHidesWhatIsBehindItButCanBeWalkedThrough() {
        Scene scene = Scene.of("@\".r   .@.R").walk(".").tells("");
        assertEquals(List.of(), scene.game().view().seen().monsters());
        scene.walk("E").costs(0).tells("Woke");
    }

    @Test
    void aMonsterThatWadesLosesItsNextTurnButThePlayerDoesNot() {
        Scene.of("@.~R   @.R.").walk(".").costs(0).walk(".").costs(0);
        Scene.of("@~.   .~@").walk("EE").costs(0);
    }

    @Test
    void spikesHurtThePlayerOnEntryOnly() {
        Scene scene = Scene.of("@^.   .@.").walk("E..").costs(1).tells("PlayerHurt");
        assertEquals(4, scene.state().health());
    }

    @Test
    void monstersCanBeLuredOntoSpikes() {
        Scene.of("@^R   @^.").walk(".").costs(0).tells("Slain");
    }

    @Test
    void theDoorCanBeWalkedOnButOpensOnlyWithTheKey() {
        Scene scene = Scene.of("@+!").walk("E").tells("DoorLocked").cannot(PlayerActions.LEAVE);
        scene.walk("E")
                .cannot(PlayerActions.LEAVE)
                .walk("W")
                .tells("DoorLocked KeyTaken Escaped")
                .cannot(Move.WAIT);
        assertEquals(Status.WON, scene.game().status());
    }

    @Test
    void takingTheKeyWakesTheFloorOnce() {
        Scene.of("@!#r#t   .@#R#T").walk("E").costs(0).walk("WE").tells("KeyTaken");
    }

    @Test
    void nothingStrikesAPlayerWhoHasLeft() {
        Scene.of("@!+m   ..@M").walk("EE").costs(0);
    }

    @Test
    void theFirstBlowToKillIsTheLast() {
        Scene scene = Scene.of("R@R").health(1).walk(".").costs(1).cannot(Move.WAIT);
        assertEquals(0, scene.state().health());
        assertEquals(Status.DEAD, scene.game().status());
        assertEquals("rat", scene.game().tally().killer());
    }

    @Test
    void monstersStandStillOnceSpikesHaveKilledThePlayer() {
        Scene scene = Scene.of("@^..R   .@..R").health(1).walk("E").costs(1);
        assertEquals("spikes", scene.game().tally().killer());
    }

    @Test
    void aCrowdTooLargeToScanMovesByTheSameRules() {
        String sleepers = "#" + "r".repeat(60);
        Scene.of("@.^RRR" + sleepers + " @.^RR." + sleepers).walk(".").costs(0);
    }

    @Test
    void monstersBeyondTheScentStayWhereTheyAre() {
        String gap = ".".repeat(Grid.SCENT_RANGE - 2);
        Scene.of("@" + gap + ".RR @" + gap + "R.R").walk(".").costs(0);
    }

    @Test
    void inALargeCrowdMonstersStillBlockAndCanBeStruck() {
        String sleepers = "#" + "r".repeat(60);
        Scene.of("@M.RR" + sleepers + " @MRR." + sleepers).walk("E.").costs(0).tells("Hurt");
    }
}
