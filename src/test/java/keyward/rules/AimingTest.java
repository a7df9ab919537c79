package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import keyward.content.boons.Boons;
import keyward.grid.Move;
import org.junit.jupiter.api.Test;

/** The monsters that mark their tiles a turn before they attack. */
class AimingTest {

    @Test
    void anArcherMarksFiveTilesOfItsLine() {
        Scene.of(".@...A.   *@***A.").walk(".").costs(0).tells("Aimed");
        Scene.of("@.....A   @....A.").walk(".").costs(0).tells("");
    }

    @Test
    void anArcherShootsNextTurnAndThenRests() {
        Scene.of("@::A")
                .walk("..")
                .costs(1)
                .tells("Aimed Released PlayerHurt")
                .walk(".")
                .costs(1);
        assertEquals(
                2, Scene.of("@::A").walk(".....").events(Event.PlayerHurt.class).size());
    }

    @Test
    void anArrowMissesAPlayerWhoStepsAside() {
        Scene.of("""
                @..A   ...A
                ....   @...
                """).walk(".S").costs(0);
    }

    @Test
    void anArrowStopsAtTheFirstBody() {
        Scene.of("@.e..A   @....A").walk("..").costs(0);
        Scene.of("@g.A").walk("..").costs(0).tells("Aimed Released Unharmed");
    }

    @Test
    void anArcherStepsIntoLineRatherThanCloser() {
        Scene.of("""
                @....   @...A
                ....A   .....
                """).walk(".").costs(0);
    }

    @Test
    void anOgreStepsEveryOtherTurn() {
        Scene.of("@....O   @..O..").walk("...").costs(0).walk(".").costs(0);
    }

    @Test
    void anOgreWindsUpThenSmashesAllAround() {
        Scene.of("""
                ....   .***
                .@O.   .@O*
                ....   .***
                """).walk(".").costs(0);
        Scene.of("@O").walk("..").costs(2).leaves(Mood.RESTING, 3);
    }

    @Test
    void anOgreCanBeLuredIntoSmashingItsNeighbours() {
        Scene.of(".@Oe   @.O.").walk(".W").costs(0);
    }

    @Test
    void aToadMarksThePlayersTileAndPouncesOverAnything() {
        Scene.of("""
                @:.T   T:..
                .:..   @:..
                """).walk(".S").costs(0);
        Scene.of("@:.T").walk("..").costs(1);
        Scene.of("@...T   @..T.").walk(".").costs(0);
        Scene.of("@\".T   @\"T.").walk(".").costs(0);
    }

    @Test
    void anEyeBurnsTheTileItSawThePlayerOn() {
        Scene.of("@......E").walk("..").costs(1);
        Scene.of("@...E   .@..E").walk(".E").costs(0).tells("Aimed Released");
        Scene.of("@.\".E").walk("..").costs(0).tells("");
    }

    @Test
    void anUrchinChasesAndStings() {
        Scene.of("@.U   @U.").walk("..").costs(1);
    }

    @Test
    void anUrchinBurstsATurnAfterItDies() {
        Scene.of("""
                ....   .***
                .@U.   .@U*
                ....   .***
                """).walk("E").costs(0).cannot(Move.EAST);
        Scene.of(".@U   .@.").walk("E.").costs(1);
        Scene.of(".@Ue   @...").walk("EW").costs(0);
    }

    @Test
    void anUrchinThatDiesOutOfViewDoesNotBurst() {
        Scene.of("@\"..^Ur   @\"..^.r").walk("..").costs(0).tells("");
    }

    @Test
    void aBoarMarksALineAsFarAsTheGroundGoes() {
        Scene.of(".:.@..B   .:*@**B").walk(".").costs(0);
        Scene.of("...@...B   .**@***B").walk(".").costs(0);
        Scene.of("@....B   @...B.").walk(".").costs(0);
    }

    @Test
    void aBoarChargesSixTilesOrUntilItHitsSomeone() {
        Scene.of("@...B   @B...").walk("..").costs(2);
        Scene.of("""
                ....@..B   .B......
                ........   ....@...
                """).walk(".S").costs(0).leaves(Mood.RESTING, 2);
    }

    @Test
    void aWallStunsABoarForThreeTurns() {
        Scene scene = Scene.of("""
                .@..B   B....
                .....   .@...
                """).walk(".S").costs(0).tells("Aimed Released Stunned");
        scene.walk("..")
                .leaves(Mood.STUNNED, 2)
                .walk(".")
                .leaves(Mood.HUNTING, 2)
                .costs(0);
    }

    @Test
    void aChasmKillsABoar() {
        Scene.of("""
                :@..B   :....
                .....   .@...
                """).walk(".S").costs(0).tells("Aimed Released Fell Slain");
    }

    @Test
    void anAttackFromOutOfViewIsCalledOff() {
        Scene.of("""
                .#..   @#..
                @..W   ...W
                """).walk(".N.").costs(0).leaves(Mood.HUNTING, 12).tells("Aimed Released Aimed");
    }

    @Test
    void aSwellingUrchinThatIsShovedBurstsATurnLate() {
        Scene scene =
                Scene.of("@U....   @..*U*").walk("E").act(Boons.named("shove").action(Move.EAST));
        scene.costs(0).walk(".").tells("Slain Did Released");
    }

    @Test
    void aSwellingUrchinInAChasmIsNotSlainTwice() {
        Scene.of("@U:").walk("E").act(Boons.named("shove").action(Move.EAST)).tells("Slain Did Fell");
    }

    @Test
    void anArcherWithNoLineToTakeChases() {
        Scene.of("@........A   @.......A.").walk(".").costs(0);
    }
}
