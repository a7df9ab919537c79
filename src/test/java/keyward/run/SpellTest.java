package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import keyward.content.boons.Boons;
import keyward.content.words.TrueWord;
import keyward.content.words.TrueWords;
import keyward.rules.Mood;
import keyward.rules.Scene;
import org.junit.jupiter.api.Test;

/** True words, vaults and the rack. */
class SpellTest {

    private static Scene knowing(TrueWord word, String picture) {
        return Scene.of(picture).holding(word.word(), word);
    }

    private static Scene cast(TrueWord word, String picture) {
        return knowing(word, picture).play("cast " + word.word());
    }

    @Test
    void aTrueWordIsAnOrdinaryWordUntilItIsLearnt() {
        assertEquals(
                1,
                Scene.of("@:e   @:.")
                        .health(1)
                        .holding("mend")
                        .play("cast mend")
                        .costs(0)
                        .game()
                        .health());
    }

    @Test
    void mendHealsTwoUpToTheMaximum() {
        assertEquals(
                3,
                knowing(TrueWords.named("mend"), "@.")
                        .health(1)
                        .play("cast mend")
                        .tells("PlayerHealed")
                        .game()
                        .health());
        assertEquals(
                5,
                knowing(TrueWords.named("mend"), "@.")
                        .health(4)
                        .play("cast mend")
                        .game()
                        .health());
        knowing(TrueWords.named("mend"), "@.").refuses("cast mend", Refusal.UNHURT);
    }

    @Test
    void swapTradesPlacesWithTheFarthestMonsterThatCanBeMoved() {
        cast(TrueWords.named("swap"), "@:g:o:e   O:g:@:E").costs(0).leaves(Mood.STUNNED, 3);
        cast(TrueWords.named("swap"), "r:@:.:o   R:O:.:@").costs(0);
        knowing(TrueWords.named("swap"), "@.e").refuses("cast swap", Refusal.NO_TARGET);
    }

    @Test
    void wallShieldsForFiveTurns() {
        cast(TrueWords.named("wall"), "@R").walk("....").costs(0).walk(".").costs(1);
    }

    @Test
    void stunHoldsAllInViewForFourTurns() {
        cast(TrueWords.named("stun"), "@R").walk("....").costs(0).walk(".").costs(1);
        knowing(TrueWords.named("stun"), "@g#R").refuses("cast stun", Refusal.NO_TARGET);
    }

    @Test
    void hushSendsMonstersOutOfViewToSleep() {
        cast(TrueWords.named("hush"), "@:R#R   @:R#r").costs(0);
    }

    @Test
    void gustBlowsAllInViewAwayFarthestFirst() {
        cast(TrueWords.named("gust"), "....R@TT....   .R...@...TT.").costs(0).leaves(Mood.STUNNED, 1);
        cast(TrueWords.named("gust"), """
                @...   @...
                .T..   ...T
                .O..   ....
                ....   .O..
                """).costs(0);
    }

    @Test
    void burnDealsThreeWithinThreeSteps() {
        cast(TrueWords.named("burn"), "@:goo   @:g.O").costs(0).leaves(Mood.ASLEEP, 2);
    }

    @Test
    void homeReturnsToTheArrivalTileAndDisplacesWhoeverIsThere() {
        knowing(TrueWords.named("home"), "@...")
                .refuses("cast home", Refusal.NO_TARGET)
                .walk("EEE")
                .play("cast home")
                .costs(0);
        knowing(TrueWords.named("home"), "R@..   .@R.")
                .walk("E")
                .play("cast home")
                .costs(0)
                .leaves(Mood.STUNNED, 1);
    }

    @Test
    void seekMapsTheWholeFloor() {
        Game game = cast(TrueWords.named("seek"), "@#!+r").game();
        assertEquals(game.floor().key(), game.view().key());
        assertEquals(List.of(), game.view().seen().monsters());
    }

    @Test
    void restRestoresEveryUse() {
        assertEquals(
                1,
                knowing(TrueWords.named("rest"), "@.")
                        .having(Boons.named("brace"))
                        .play("brace")
                        .play("cast rest")
                        .game()
                        .hero()
                        .usesLeft(Boons.named("brace")));
    }

    @Test
    void aVaultOpensOnceToAFittingWordFromBesideIt() {
        Scene scene = Scene.of("@.$", "_a_e")
                .holding("ratesate")
                .refuses("cast rate", Refusal.NO_TARGET)
                .walk("E");
        assertEquals(List.of(new Notice.VaultFound("_a_e")), scene.notices());
        scene.refuses("cast star", Refusal.NO_TARGET).play("cast rate").refuses("wait", Refusal.MUST_CHOOSE);
        assertEquals(Tally.VAULT + 16, scene.game().tally().score());
        scene.play("choose " + scene.game().offer().get(1).id()).refuses("cast sate", Refusal.NO_TARGET);
    }

    @Test
    void aWordOpensWhicheverVaultInReachItFits() {
        Scene scene = Scene.of("""
                ..$
                @..
                ..$
                """, "_a_e", "_ea_").holding("tear").walk("E");
        assertEquals(
                List.of("_a_e", "_ea_"),
                scene.notices().stream()
                        .map(notice -> ((Notice.VaultFound) notice).seal())
                        .toList());
        assertEquals(
                List.of(scene.tile(3, 3)),
                scene.play("cast tear").game().visit().used());
    }

    @Test
    void mendOpensAVaultForSomeoneUnhurt() {
        Game game = Scene.of("@$", "m__d")
                .holding("mend", TrueWords.named("mend"))
                .play("cast mend")
                .game();
        assertEquals(List.of(1, 5), List.of(game.tally().vaults(), game.health()));
    }

    @Test
    void aSwapThroughTheDoorLeavesAVaultSealed() {
        Game game = Scene.of("@!$.+R", "s_a_")
                .holding("swap", TrueWords.named("swap"))
                .walk("E")
                .play("cast swap")
                .game();
        assertEquals(
                List.of(true, 0), List.of(game.state().escaped(), game.tally().vaults()));
    }

    @Test
    void aLetterCanBeDroppedWithoutSpendingATurn() {
        Game game = Scene.of("@.")
                .holding("tat")
                .refuses("drop e", Refusal.NOT_IN_RACK)
                .play("drop t")
                .game();
        assertEquals("at 0", game.hero().rack() + " " + game.turn());
    }

    @Test
    void anInscriptionTeachesAWordThatIsFreeOnceAndThenPaidFromTheRack() {
        Scene scene = Scene.of("@?", "mend").holding("dmne").walk("E").health(1).play("cast mend");
        assertEquals("dmne", scene.game().hero().rack());
        assertEquals("", scene.play("cast mend").game().hero().rack());
        scene.health(1).refuses("cast mend", Refusal.NOT_IN_RACK);
    }

    @Test
    void aFullRackGivesUpARepeatFirst() {
        assertEquals(
                "arsteol",
                Scene.of("@l").holding("tarsteo").walk("E").game().hero().rack());
    }
}
