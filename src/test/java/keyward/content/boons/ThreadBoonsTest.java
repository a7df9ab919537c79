package keyward.content.boons;

import static keyward.content.boons.Casts.health;
import static keyward.content.boons.Casts.rack;
import static keyward.content.boons.Casts.turns;
import static keyward.content.boons.Casts.with;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import keyward.rules.Event;
import keyward.rules.Mood;
import keyward.rules.Scene;
import keyward.run.Refusal;
import keyward.run.Spellbook;
import org.junit.jupiter.api.Test;

/** The boons of the builds for wide threads and for sleepers. */
class ThreadBoonsTest {
    @Test
    void skewerStrikesAllOnTheLineOfAStraightThread() {
        with("skewer", "h:@:r:s:h   H:@:.:.:.", "ae").play("cast are").costs(0);
        with("skewer", """
    @:r:s   @:.:S
    ::::e   ::::.
    """, "at").play("cast arte 2@3,1 4@5,2").costs(0);
    }

    @Test
    void silkStretchesEveryHopButTheFirst() {
        with("silk", "@:r:s   @:.:.", "ea").play("cast ears").costs(0);
        with("silk", "@:r", "at").refuses("cast rat", Refusal.NOT_IN_RACK);
    }

    @Test
    void flourishLetsAnyMonsterLendTheLastLetter() {
        with("flourish", "@:rh   @:..", "a").play("cast art").costs(0);
        with("flourish", "@h", "at").refuses("cast rat", Refusal.NOT_IN_RACK).play("cast tap");
    }

    @Test
    void flourishLeavesTheLastLetterOfAnUnfinishedWordAlone() {
        assertEquals(List.of(), Spellbook.starts(with("flourish", "@h", "at").game(), "taz"));
    }

    @Test
    void accentLetsAVowelLendAnother() {
        with("accent", "@:i   @:.", "rt").play("cast rot").costs(0);
        with("accent", "@:h", "rt").refuses("cast rot", Refusal.NOT_IN_RACK);
    }

    @Test
    void brambleLeavesAHedgeForThreeTurns() {
        Scene scene =
                with("bramble", "@.RT   @||T", "ae").play("cast are").costs(0).refuses("east", Refusal.BLOCKED);
        assertEquals(3, scene.walk("..").state().monsters().size());
        assertEquals(1, scene.walk(".").state().monsters().size());
    }

    @Test
    void cinderLeavesAFlameThatBurnsMonstersAndNotThePlayer() {
        Scene scene = with("cinder", "@RO   @&.", "at").play("cast rat").walk("..");
        assertEquals(2, scene.events(Event.Hurt.class).size());
        with("cinder", "@RH   @&.", "at").play("cast rat").walk(".").costs(0);
    }

    @Test
    void braidTakesNoTurnForThreeMonsters() {
        assertEquals(0, turns(with("braid", "@rat", "").play("cast rat")));
        assertEquals(1, turns(with("braid", "@r:t", "a").play("cast rat")));
    }

    @Test
    void spindleDrawsTwoMoreForAThreadOfSeveral() {
        assertEquals(4, rack(with("spindle", "@rat", "").play("cast rat")).length());
        assertEquals("", rack(with("spindle", "@r", "at").play("cast rat")));
    }

    @Test
    void garlandHealsForThreeMonsters() {
        assertEquals(3, health(with("garland", "@rat", "").health(2).play("cast rat")));
        assertEquals(2, health(with("garland", "@r:t", "a").health(2).play("cast rat")));
    }

    @Test
    void tangleStunsThoseBesideTheThread() {
        Scene scene = with("tangle", "@::R:::\n:O::::H", "ea").play("cast ear").leaves(Mood.STUNNED, 3);
        assertEquals(1, scene.events(Event.Stunned.class).size());
    }

    @Test
    void namesakeHurtsAllOfTheFirstMonstersKind() {
        with("namesake", "r::@:r::h:r   .::@:.::H:.", "ae").play("cast are").costs(0);
    }

    @Test
    void dreamReachesSleepersAnywhereInView() {
        with("dream", "@::::::r   @::::::.", "at").play("cast rat").costs(0);
        with("dream", "@::::::R", "at").refuses("cast rat", Refusal.NOT_IN_RACK);
    }

    @Test
    void ambushCostsNothingWhileAllAreAsleep() {
        assertEquals("ae", rack(with("ambush", "@:r", "ae").play("cast are")));
        assertEquals("", rack(with("ambush", "@:r:H", "ae").play("cast are")));
    }

    @Test
    void whisperLeavesThePackAsleep() {
        with("whisper", "@::::r:t   @::::.:t", "powe").play("cast power").costs(0);
        with("compass", "@::::r:t   @::::.:T", "powe").play("cast power").costs(0);
    }

    @Test
    void daggerStrikesASleeperTwice() {
        with("dagger", "@:o", "rt").play("cast rot").leaves(Mood.HUNTING, 1);
        with("dagger", "@:O", "rt").play("cast rot").leaves(Mood.HUNTING, 2);
    }

    @Test
    void pounceSpringsOnlyWhereFeetCouldGo() {
        with("pounce", "@..r   ...@", "ea").play("cast ear").costs(0);
        with("pounce", "@.:r   @.:.", "ea").play("cast ear").costs(0);
        with("pounce cinder bramble", "@..r   .||@", "ea").play("cast ear").costs(0);
    }

    @Test
    void sidleStepsWithoutATurn() {
        assertEquals(
                0,
                turns(with("sidle", "@.R   .@R", "")
                        .play("sidle east")
                        .costs(0)
                        .refuses("sidle east", Refusal.NO_TARGET)));
    }
}
