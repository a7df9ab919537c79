package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import keyward.content.monsters.Monsters;
import keyward.grid.Move;
import org.junit.jupiter.api.Test;

/** The monsters that strike without taking aim, and the nest. */
class ChaserTest {

    @Test
    void aSleeperWakesOnSeeingThePlayerWithinSixSteps() {
        Scene.of("@.....r   @.....R").walk(".").costs(0).tells("Woke");
        Scene.of("@......r").walk(".").costs(0).tells("");
        Scene.of("@.#.r").walk(".").costs(0);
    }

    @Test
    void aSleeperThatIsHurtWakesButLosesThatTurn() {
        Scene.of("@m   @M").walk("E").costs(0).leaves(Mood.HUNTING, 1).tells("Hurt");
    }

    @Test
    void aRatStepsOrBitesButNeverBoth() {
        Scene.of("@..R   @R..").walk("..").costs(0).walk(".").costs(1);
        Scene.of("@.R   .@R").walk("E").costs(1);
        Scene.of(".@R   @R.").walk("W").costs(0);
    }

    @Test
    void aBlowSlaysARatBeforeItBites() {
        Scene.of("@R.   @..").walk("E").costs(0).tells("Slain");
    }

    @Test
    void aChaserFindsItsWayRoundWalls() {
        Scene.of("""
                @#R   @#.
                ...   ..R
                """).walk(".").costs(0);
        Scene.of("""
                ...   ..R
                @#R   @#.
                """).walk(".").costs(0);
        Scene.of("""
                @#R.   @#.R
                .##.   .##.
                ....   ....
                """).walk(".").costs(0);
    }

    @Test
    void aChaserClosesTheLongerGapFirst() {
        Scene.of("""
                @...   @...
                ...R   ..R.
                """).walk(".").costs(0);
        Scene.of("""
                .R   ..
                ..   .R
                ..   ..
                @.   @.
                """).walk(".").costs(0);
        Scene.of("""
                R..   .R.
                ...   ...
                ..@   ..@
                """).walk(".").costs(0);
    }

    @Test
    void aChaserStuckBehindAnotherStepsAside() {
        Scene.of("""
                ....   ..R.
                @RR.   @R..
                """).walk(".").costs(1);
        Scene.of("""
                @RR.   @R..
                ....   ..R.
                """).walk(".").costs(1);
    }

    @Test
    void aChaserWithNoWayToThePlayerStaysPut() {
        Scene.of("""
                @:.R.
                .:...
                """).walk("..").costs(0);
    }

    @Test
    void theNearestMonsterMovesFirstSoAQueueKeepsUp() {
        Scene.of("RR...@   .RR..@").walk(".").costs(0);
    }

    @Test
    void aHoundTakesTwoStepsOrOneAndABite() {
        Scene.of("@....H   @..H..").walk(".").costs(0);
        Scene.of("@..H   @H..").walk(".").costs(0).walk(".").costs(1);
        Scene.of("@.H   @H.").walk(".").costs(1);
        Scene.of("""
                @#
                #H
                """).walk(".").costs(0);
    }

    @Test
    void waterStopsAHoundShort() {
        Scene.of("@~H   @H.").walk(".").costs(0);
        Scene.of("@..~H   @..H.").walk(".").costs(0);
    }

    @Test
    void aSpiderScuttlesAndBitesOnlyOnTheDiagonal() {
        Scene.of("""
                @..   @..
                ...   .S.
                ..S   ...
                """).walk(".").costs(0).walk(".").costs(1);
        Scene.of("""
                @S
                ..
                """).walk("..").costs(0);
        Scene.of("""
                @.S   @..
                ...   .S.
                """).walk(".").costs(0);
        Scene.of("@..S   @.S.").walk(".").costs(0);
    }

    @Test
    void anImpFliesOverAnyGround() {
        Scene.of("@:^~I   @I^~.").walk("...").costs(0).walk(".").costs(1);
    }

    @Test
    void anImpThatCannotSeeThePlayerTakesTheWayRound() {
        Scene.of("""
                @#:I   @#:.
                ....   ...I
                """).walk(".").costs(0);
    }

    @Test
    void anImpsShriekWakesSleepersWithinEightStepsButNotStone() {
        Scene.of("@.i#g.....rr   @.I#g.....Rr").walk(".").costs(0).tells("Did");
    }

    @Test
    void aLancerSpearsFromExactlyTwoTilesInALine() {
        Scene.of("@.L").walk(".").costs(1);
        Scene.of("@..L   @.L.").walk(".").costs(0);
        Scene.of("""
                @.   @.
                .L   L.
                """).walk(".").costs(0);
    }

    @Test
    void aLancerBacksOffUntilItIsCornered() {
        Scene.of("@.L.   .@.L").walk("E").costs(0);
        Scene.of("@.L.   ..@.").walk("EEE").costs(0).tells("Slain");
    }

    @Test
    void aLancersSpearRunsThroughWhoeverIsBetween() {
        Scene.of("@RL   @.L").walk(".").costs(2);
    }

    @Test
    void aGargoyleIsUnbreakableStoneUntilTheKeyIsTaken() {
        Scene.of("@g").cannot(Move.EAST).walk("..").costs(0);
        Scene.of("!@.g   @G..").walk("W..").costs(0).walk("E").costs(1).leaves(Mood.HUNTING, 1);
    }

    @Test
    void aMimeActsOnlyWhenThePlayerChangesTile() {
        Scene.of("@..M").walk("..").costs(0);
        Scene.of("@..M   .@..").walk("E.EE").costs(0);
        Scene.of("@.M   .@M").walk("E").costs(1);
    }

    @Test
    void aNestHatchesFourRatsFiveTurnsApart() {
        Scene.of("@..N.   @.RN.").walk(".").costs(0).tells("Hatched");
        List<Integer> hatched = new ArrayList<>();
        Scene scene = Scene.of("@.N");
        for (int turn = 1; turn <= 40; turn++) {
            boolean rat = scene.state().monsterAt(scene.tile(2, 1)) != null;
            if (scene.walk(rat ? "E" : ".").events(Event.Hatched.class).size() > hatched.size()) {
                hatched.add(turn);
            }
        }
        assertEquals(List.of(1, 6, 11, 16), hatched);
    }

    @Test
    void aNestHatchesOnlyOntoSafeFreeGround() {
        Scene.of("@^N!+").walk("..").costs(0).tells("");
    }

    @Test
    void everyKindHasItsOwnLetterAndItsOwnShortSentence() {
        Set<String> seen = new HashSet<>();
        for (Kind kind : Monsters.ALL) {
            assertTrue(kind.rule().length() <= 72, kind.rule());
            assertTrue(seen.add(kind.rule()));
            assertEquals(kind.ownsLetter(), kind.equals(Monsters.named("" + kind.letter())));
            assertEquals(kind, Monsters.named(kind.id()));
        }
        IntStream.rangeClosed('a', 'z').forEach(letter -> assertNotNull(Monsters.named(Character.toString(letter))));

        assertNull(Monsters.named("rats"));
    }

    @Test
    void aChaserTakesTheOtherAxisWhenItsFavouredOneIsBlocked() {
        Scene.of("""
                @...   @..R
                ..#R   ..#.
                """).walk(".").costs(0);
        Scene.of("""
                ....   ...R
                @.#R   @.#.
                .###   .###
                """).walk(".").costs(0);
        Scene.of("""
                @.#..   @.#..
                ..#R.   ..#.R
                ..##.   ..##.
                .....   .....
                """).walk(".").costs(0);
    }

    @Test
    void aChaserJostlesOnlyWithinThreeSteps() {
        Scene.of("""
                @.gR   @.g.
                ....   ...R
                """).walk(".").costs(0);
        Scene.of("""
                @..gR
                .....
                """).walk(".").costs(0);
    }

    @Test
    void anImpFliesRoundABodyButNotOffItsLine() {
        Scene.of("""
                @:::   @::I
                ::gI   ::g.
                """).walk(".").costs(0);
        Scene.of("""
                @:gI
                ::::
                """).walk(".").costs(0);
    }

    @Test
    void aGargoyleHushedAfterTheKeyWakesLikeAnyOther() {
        Scene.of("@!\".g   ..@.G")
                .walk("E")
                .act(Boards.trueWord("hush"))
                .leaves(Mood.ASLEEP, 2)
                .walk("E")
                .costs(0);
    }

    @Test
    void aBlockedNestKeepsItsBrood() {
        Scene scene = Scene.of("@N").walk("..").tells("");
        assertEquals(0, scene.monster().count());
        assertEquals(
                Monsters.named("rat"),
                Scene.of("@\"N").walk(".").events(Event.Hatched.class).get(0).kind());
    }

    @Test
    void aLancerThatHasSpearedDoesNotAlsoMove() {
        Scene.of("""
                @.L.   @.L.
                ....   ....
                """).walk(".").costs(1);
    }
}
