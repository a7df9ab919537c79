package keyward.content.boons;

import static keyward.content.boons.Casts.health;
import static keyward.content.boons.Casts.rack;
import static keyward.content.boons.Casts.turns;
import static keyward.content.boons.Casts.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyward.rules.Mood;
import keyward.rules.Scene;
import keyward.run.Refusal;
import org.junit.jupiter.api.Test;

/** The boons of the builds for words of a certain shape and for fighting by hand. */
class ShapeBoonsTest {
    @Test
    void twinPaysOnceForADoubleAndStrikesTwice() {
        with("twin", "@:o   @:.", "tl").play("cast toll").costs(0);
        with("twin", "@:o", "rt").play("cast rot").leaves(Mood.HUNTING, 2);
    }

    @Test
    void hissChainsToTwoMoreMonstersNearBy() {
        with("hiss", "@r:h:hh   @.:.:.H", "ats").play("cast rats").costs(0);
        with("hiss", "@r::h   @.::H", "ats").play("cast rats").costs(0);
        with("hiss", "@r:h   @.:H", "ats").play("cast rat").costs(0);
    }

    @Test
    void serpentFreesS() {
        assertEquals("", rack(with("serpent", "@:::r", "ta").play("cast star")));
    }

    @Test
    void tenseTakesNoTurnForAVerbAndDraws() {
        Scene scene = with("tense", "@r", "ed").play("cast red");
        assertEquals(List.of(0, 1), List.of(turns(scene), rack(scene).length()));
        assertEquals(0, turns(with("tense", "@r", "ing").play("cast ring")));
        assertEquals(1, turns(with("tense", "@r", "od").play("cast rod")));
    }

    @Test
    void bookendHealsForAWordThatEndsAsItBegan() {
        assertEquals(3, health(with("bookend", "@:r", "tot").health(2).play("cast trot")));
        assertEquals(2, health(with("bookend", "@:r", "tod").health(2).play("cast trod")));
    }

    @Test
    void relayDrawsTwoFromTheLastWordsLastLetter() {
        assertEquals(
                2,
                rack(with("relay", "r::@:r", "aeea").play("cast are").play("cast ear"))
                        .length());
        assertEquals("", rack(with("relay", "r::@:r", "aeca").play("cast are").play("cast car")));
    }

    @Test
    void coupletDrawsThreeForTheSameEnding() {
        assertEquals(
                3,
                rack(with("couplet", "r:@:r", "aeoe").play("cast are").play("cast ore"))
                        .length());
        assertEquals(
                0,
                rack(with("couplet", "r:@:r", "aeat").play("cast are").play("cast art"))
                        .length());
    }

    @Test
    void curioHurtsAllInViewForAnAwkwardLetter() {
        with("curio", "h::@:r:s   .::@:.:.", "ak").play("cast ark").costs(0);
        with("curio", "h::@:r   H::@:.", "at").play("cast art").costs(0);
    }

    @Test
    void bellowPushesBackTheOthersNearBy() {
        with("bellow", "....O@:r   .O...@:.", "at").play("cast art").costs(0);
        with("bellow", "....H@::r   ....H@::.", "ca").play("cast car").costs(1);
    }

    @Test
    void rummageChangesTheLettersForAsMany() {
        String rack = rack(with("rummage", "@.", "qqzz").play("rummage"));
        assertTrue(rack.matches("[^qz]{4}"), rack);
    }

    @Test
    void overtureLetsANeighbourLendTheFirstLetter() {
        with("overture", "@H   @.", "at").play("cast cat").costs(0);
        with("overture", "@:H", "at").refuses("cast cat", Refusal.NOT_IN_RACK);
    }

    @Test
    void trophyDrawsForAKillByHand() {
        assertEquals(2, rack(with("trophy", "@r", "").walk("E")).length());
        assertEquals("", rack(with("trophy", "@r", "at").play("cast rat")));
    }

    @Test
    void vigourGivesBackAUseForEachMonsterThatAWordSlays() {
        Scene scene = with("vigour brace brace", "@:r", "ae")
                .play("brace")
                .play("brace")
                .play("cast are");
        assertEquals(1, scene.game().hero().usesLeft(Boons.named("brace")));
    }

    @Test
    void gritDrawsTwoAtLowHealth() {
        assertEquals(
                2, rack(with("grit", "@:r", "ae").health(2).play("cast are")).length());
        assertEquals("", rack(with("grit", "@:r", "ae").health(3).play("cast are")));
    }

    @Test
    void castleTradesPlacesAlongALine() {
        with("castle", "@.:.O   O.:.@", "").play("castle east").costs(0).leaves(Mood.STUNNED, 3);
    }
}
