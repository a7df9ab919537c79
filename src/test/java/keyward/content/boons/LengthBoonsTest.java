package keyward.content.boons;

import static keyward.content.boons.Casts.health;
import static keyward.content.boons.Casts.rack;
import static keyward.content.boons.Casts.turns;
import static keyward.content.boons.Casts.with;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import keyward.content.words.TrueWords;
import keyward.rules.Maps;
import keyward.rules.Mood;
import keyward.rules.Scene;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Refusal;
import org.junit.jupiter.api.Test;

/** The boons of the builds for long words and for short ones. */
class LengthBoonsTest {
    @Test
    void chantFreesVowelsAndFailsShortWords() {
        with("chant", "@:r   @:.", "gt")
                .refuses("cast are", Refusal.TOO_SHORT)
                .play("cast great")
                .costs(0);
    }

    @Test
    void chantStillLetsAShortWordOpenAVault() {
        assertEquals(
                1,
                Scene.of("@$", "_a_e")
                        .having(Boons.named("chant"))
                        .holding("rt")
                        .play("cast rate")
                        .game()
                        .tally()
                        .vaults());
    }

    @Test
    void fluencyTakesNoTurnForSixLetters() {
        assertEquals(0, turns(with("fluency", "@:r", "geats").play("cast greats")));
        assertEquals(1, turns(with("fluency", "@:r", "geats").play("cast great")));
    }

    @Test
    void thunderStunsAllInViewForSixLetters() {
        with("thunder", "O@:r   O@:.", "geats").play("cast greats").costs(0).leaves(Mood.STUNNED, 3);
        with("thunder", "H@:r", "geats").play("cast great").leaves(Mood.HUNTING, 1);
    }

    @Test
    void aegisShieldsForThreeTurns() {
        with("aegis", "H@:r   H@:.", "geats")
                .play("cast greats")
                .walk("..")
                .costs(0)
                .walk(".")
                .costs(1);
    }

    @Test
    void jokerStandsForOneMissingLetterInASmallerRack() {
        Scene scene = with("joker", "@:r   @:.", "gez")
                .refuses("cast great", Refusal.NOT_IN_RACK)
                .play("cast are")
                .costs(0);
        assertEquals("gz 5", rack(scene) + " " + scene.game().hero().rackSize());
    }

    @Test
    void bingoRefillsTheRackAfterFiveLettersAreSpent() {
        assertEquals(7, rack(with("bingo", "@:r", "geats").play("cast greats")).length());
        assertEquals(1, rack(with("bingo", "@:r", "geats").play("cast great")).length());
    }

    @Test
    void frenzyTakesNoTurnForAnyWord() {
        assertEquals(0, turns(with("frenzy", "@:r", "ae").play("cast are")));
    }

    @Test
    void poetGivesNothingForASummonedMonster() {
        assertEquals(2, health(with("poet", "@.N", "saet").health(2).walk(".").play("cast stare")));
    }

    @Test
    void quipTakesNoTurnForThreeLettersAndFailsLongWords() {
        assertEquals(
                0,
                turns(with("quip", "@:r", "geats")
                        .refuses("cast greats", Refusal.TOO_LONG)
                        .play("cast are")));
        assertEquals(1, turns(with("quip", "@:r", "geats").play("cast gear")));
    }

    @Test
    void spyglassReachesTwoFartherOnTheFirstHopOnly() {
        with("spyglass", "@::r   @::.", "at").play("cast rat").costs(0);
        with("spyglass", "@:::r", "at").refuses("cast rat", Refusal.NOT_IN_RACK);
        with("spyglass", "@r::t", "a").refuses("cast rat", Refusal.NOT_IN_RACK);
    }

    @Test
    void thriftDrawsTwoForFourLetters() {
        assertEquals(2, rack(with("thrift", "@:r", "gea").play("cast gear")).length());
        assertEquals("g", rack(with("thrift", "@:r", "gea").play("cast are")));
    }

    @Test
    void rebuffPushesBackWhatAShortWordDoesNotSlay() {
        with("rebuff", "@O....   @...O.", "re").play("cast ore").costs(0).leaves(Mood.STUNNED, 2);
    }

    @Test
    void gleanKeepsTheLetterThatAShortWordSlays() {
        assertEquals("r", rack(with("glean", "@:r", "ae").play("cast are")));
        assertEquals(0, rack(with("glean", "@:r", "geat").play("cast great")).length());
    }

    @Test
    void duelDealsMoreToALoneTarget() {
        with("duel", "@:o   @:.", "rt").play("cast rot").costs(0);
        with("duel", "@Ro", "t").play("cast rot 1@2,1 2@3,1").leaves(Mood.HUNTING, 2);
    }

    @Test
    void roteMakesTrueWordsFreeAgainOnANewFloor() {
        Hero hero = new Hero(
                5,
                "",
                List.of(Boons.named("rote")),
                List.of(),
                List.of(TrueWords.named("wall")),
                List.of("wall", "are"));
        Game out = Maps.walk(Maps.with(Maps.game("@!+", "@!+"), hero), "EE");
        assertEquals(
                List.of("are"),
                Maps.turn(out, Command.Simple.PASS).after().hero().cast());
    }
}
