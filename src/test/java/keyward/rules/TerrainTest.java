package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The ground that bears on threads, letters and the footing of monsters. */
class TerrainTest {
    @Test
    void iceCarriesAMonsterToItsFarSideButNotThePlayer() {
        Scene.of("@..___R   @.R___.").walk(".").costs(0);
        Scene.of("@__.   .@_.").walk("E").costs(0);
    }

    @Test
    void aSlideEndsAtABodyOrInAChasm() {
        Scene.of("@___R   @R__.").walk(".").costs(0);
        Scene.of("""
                @.##   @.##
                .:_R   .:_.
                ...#   ...#
                """).walk(".").costs(0).tells("Fell Slain");
    }

    @Test
    void embersBurnOnlyMonstersAndTheirLetters() {
        Scene.of("@%.   .@.").walk("E").costs(0);
        assertEquals(
                "", Scene.of("@.%R   @.%.").walk(".").costs(0).game().hero().rack());
        assertEquals(
                "r", Scene.of("@.^R   @.^.").walk(".").costs(0).game().hero().rack());
    }

    @Test
    void inkCarriesAThreadForNothing() {
        Scene.of("@====r   @====.").holding("at").play("cast rat").costs(0);
        Scene dry = Scene.of("@==.=r").holding("at");
        assertEquals("TooFar", dry.snag("rat"));
        dry.play("cast art").tells("Slain");
    }

    @Test
    void aThreadOverInkIsDrawnWithoutGaps() {
        Scene scene = Scene.of("@====r");
        assertEquals(
                IntStream.rangeClosed(2, 6).mapToObj(x -> scene.tile(x, 1)).toList(),
                scene.game().floor().grid().kingDistances(scene.tile(1, 1)).path(scene.tile(1, 1), scene.tile(6, 1)));
    }

    @Test
    void saltStopsAThreadOrSendsItRound() {
        assertEquals("CutOff", Scene.of("@,r").holding("at").snag("art"));
        assertEquals("CutOff", Scene.of("@,.r").holding("at").walk("E").snag("art"));
        assertEquals("CutOff", Scene.of("@.,R").holding("at").walk(".").snag("art"));
        Scene.of("""
                @,r   @,.
                ...   ...
                """).holding("at").play("cast art").costs(0);
    }
}
