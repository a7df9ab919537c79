package keyward.rules;

import static keyward.rules.Event.Type.ESCAPED;
import static keyward.rules.Event.Type.HIT;
import static keyward.rules.Event.Type.KEY_TAKEN;
import static keyward.rules.Event.Type.LOCKED;
import static keyward.rules.Event.Type.SLAIN;
import static keyward.rules.Event.Type.SPIKED;
import static keyward.rules.Event.Type.WOKE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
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
        Scene scene = Scene.of("@\".r   .@.R").walk(".").tells();
        assertEquals(List.of(), scene.game().view().seen().monsters());
        scene.walk("E").costs(0).tells(WOKE);
    }

    @Test
    void aMonsterThatWadesLosesItsNextTurnButThePlayerDoesNot() {
        Scene.of("@.~R   @.R.").walk(".").costs(0).walk(".").costs(0);
        Scene.of("@~.   .~@").walk("EE").costs(0);
    }

    @Test
    void spikesHurtThePlayerOnEntryOnly() {
        Scene scene = Scene.of("@^.   .@.").walk("E..").costs(1).tells(SPIKED);
        assertEquals(4, scene.state().health());
    }

    @Test
    void monstersCanBeLuredOntoSpikes() {
        Scene.of("@^R   @^.").walk(".").costs(0).tells(SPIKED, SLAIN);
    }

    @Test
    void theDoorCanBeWalkedOnButOpensOnlyWithTheKey() {
        Scene scene = Scene.of("@+!").walk("E").tells(LOCKED).cannot(Action.Feat.LEAVE);
        scene.walk("E")
                .cannot(Action.Feat.LEAVE)
                .walk("W")
                .tells(LOCKED, KEY_TAKEN, ESCAPED)
                .cannot(Move.WAIT);
        assertEquals(Status.WON, scene.game().status());
    }

    @Test
    void takingTheKeyWakesTheFloorOnce() {
        Scene.of("@!#r#t   .@#R#T").walk("E").costs(0).walk("WE").tells(KEY_TAKEN);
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
        Scene.of("@M.RR" + sleepers + " @MRR." + sleepers).walk("E.").costs(0).tells(HIT);
    }
}
