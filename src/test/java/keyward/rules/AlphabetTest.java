package keyward.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import keyward.run.Casting;
import keyward.spell.Link;
import keyward.spell.Spell;
import org.junit.jupiter.api.Test;

/** The monsters that reach over a front rank, support a pack or bear on spelling. */
class AlphabetTest {
    @Test
    void aCrabPinchesOnlySideways() {
        Scene.of("@C").walk(".").costs(1);
        Scene.of("""
                @.   @.
                C.   .C
                """).walk(".S").costs(0).leaves(Mood.HUNTING, 2);
    }

    @Test
    void aCrabIgnoresShortWords() {
        Scene scene = Scene.of("@:c   @:.").holding("sare");
        assertEquals("Unheeded", scene.snag("ace"));
        scene.play("cast scare").costs(0);
    }

    @Test
    void aDrakeBreathesAConeThenRests() {
        Scene.of("""
                .....   .**..
                .@..D   .@**D
                .....   .**..
                """).walk(".").costs(0);
        Scene.of("@..D").walk("..").costs(2).leaves(Mood.RESTING, 3);
        Scene.of(".@..D   @...D").walk(".W").costs(0);
    }

    @Test
    void aFoxStealsTheBestVowelAndRuns() {
        Scene scene =
                Scene.of("@F...   @..F.").holding("tue").walk("...").costs(0).tells("Stole");
        assertEquals("tu", scene.game().hero().rack());
        assertEquals("t", Scene.of("@F").holding("t").walk(".").game().hero().rack());
    }

    @Test
    void aJailerHitsThoseWhoMoveAndSparesItsPack() {
        Scene.of("""
                .....   ***..
                .@..J   *@*.J
                .....   ***..
                """).walk(".").costs(0);
        Scene.of("@..J").walk("..").costs(0);
        Scene.of("@..J   .@.J").walk(".E").costs(2);
        Scene.of("@M.J").walk("..").costs(0).leaves(Mood.HUNTING, 2);
    }

    @Test
    void aKnightLeapsToStrikeOverOthersAndIsHelplessUpClose() {
        Scene.of("""
                @...K   @....
                .....   ..K..
                """).walk("..").costs(1);
        Scene.of("""
                @.
                .K
                """).walk("..").costs(0);
        Scene.of("@K   @.").walk("EE").costs(0);
    }

    @Test
    void aPriestUndoesABlow() {
        Scene.of("@M.P").walk("EE").costs(0).leaves(Mood.HUNTING, 2);
        Scene.of("@M.P   @..P").holding("ite").play("cast time").costs(0);
    }

    @Test
    void aQueenCallsAnUrchinThenShootsDownADiagonal() {
        Scene.of("""
                @...   @...
                ....   .*..
                ....   ..U.
                ...Q   ...Q
                """).walk("..").costs(0).walk(".").tells("Hatched Aimed Released PlayerHurt");
    }

    @Test
    void aQueensUrchinLendsTheUThatSheNeeds() {
        Scene.of("@..Q   @.UQ")
                .holding("liid")
                .walk(".")
                .costs(0)
                .play("cast liquid")
                .tells("Hatched Slain Slain Did");
    }

    @Test
    void aViperSilencesItsNeighboursUntilItDies() {
        Scene scene = Scene.of("@:rv").holding("aotes");
        assertEquals("CutOff", scene.snag("art"));
        scene.cannot(Spell.of("art", List.of(new Link(2, 3, 1)), Casting.caster(scene.game()))
                .action());
        Scene.of("@:r::v   @:.::V").holding("at").play("cast art").costs(0);
    }

    @Test
    void aViperRecoilsFromEachBlow() {
        Scene.of("@V   @.").walk("EEE").costs(0);
        Scene.of("@V").walk(".").costs(1);
    }

    @Test
    void aXiphosCutsAlongItsDiagonals() {
        Scene.of("""
                @...   @...
                ....   ....
                ...X   ..X.
                """).walk("..").costs(2);
        Scene.of("@X   @.").walk("EE").costs(0);
    }

    @Test
    void aXiphosPunishesOnlyAShortWord() {
        Scene.of("""
                @r#   @.#
                X##   X##
                """).holding("at").play("cast rat").costs(2);
        Scene.of("""
                @r#   @.#
                X##   X##
                """).holding("ates").play("cast rates").costs(0);
    }

    @Test
    void aYetiSpellsYouThenHitsThreeTilesOfYourRow() {
        Scene.of(".@..Y   .@..O").walk(".").costs(0);
        Scene.of(".@..Y   *@*.U").walk("...").costs(0);
        Scene.of(".@..Y   @...Y").walk("...W").costs(1);
    }

    @Test
    void aYetiLendsTheLetterThatItShows() {
        Scene.of("@.Y   @..").holding("nted").walk(".").play("cast noted").costs(0);
    }

    @Test
    void aZombieActsEveryOtherTurn() {
        Scene.of("@..Z   @Z..").walk("....").costs(0);
        Scene.of("@Z").walk("...").costs(4);
    }

    @Test
    void whatIsSlainByHandNearAZombieRises() {
        Scene.of("@R:Z   @Z:Z").walk("E").costs(0).tells("Slain Hatched");
        Scene.of("@R:Z   @.:Z").holding("at").play("cast rat").costs(0);
        Scene.of("@R:::Z   @.:::Z").walk("E").costs(0);
    }
}
