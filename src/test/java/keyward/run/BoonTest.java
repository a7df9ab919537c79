package keyward.run;

import static keyward.rules.Event.Type.BLOCKED;
import static keyward.rules.Event.Type.FELL;
import static keyward.rules.Event.Type.SLAIN;
import static keyward.rules.Event.Type.STUNNED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import keyward.random.Rng;
import keyward.rules.Maps;
import keyward.rules.Mood;
import keyward.rules.Plane;
import keyward.rules.Scene;
import org.junit.jupiter.api.Test;

class BoonTest {

    private static Scene with(Boon boon, String picture) {
        return Scene.of(picture).having(boon);
    }

    private static Game choosing(Boon boon, int health) {
        Game game = Maps.game("@!+", "@#!#+");
        game = Maps.walk(Maps.with(game, game.state().withHealth(health)), "EE");
        game = new Game(game.dungeon(), 1, game.turn(), game.visits(), game.hero(), List.of(boon), game.tally());
        return Maps.turn(game, new Command.Choose(boon)).after();
    }

    @Test
    void shovePushesANeighbourThreeTilesAndStunsIt() {
        with(Boon.SHOVE, "@T....   @...T.").play("shove east").costs(0).leaves(Mood.STUNNED, 2);
        with(Boon.SHOVE, "@.T").refuses("shove east", Refusal.NO_TARGET).refuses("shove west", Refusal.NO_TARGET);
    }

    @Test
    void aShoveThatIsStoppedShortHurts() {
        with(Boon.SHOVE, "@T.#   @.T#").play("shove east").costs(0).leaves(Mood.STUNNED, 1);
    }

    @Test
    void aShoveIntoAChasmKillsAllButFliers() {
        with(Boon.SHOVE, "@O.:.   @..:.").play("shove east").costs(0).tells(FELL, SLAIN);
        with(Boon.SHOVE, "@I:::   @.::I").play("shove east").costs(0);
    }

    @Test
    void rootedMonstersAndStoneCannotBeMoved() {
        for (String map : List.of("@E.", "@N.", "@W.", "@g.")) {
            Scene.of(map)
                    .having(Boon.SHOVE, Boon.HOOK)
                    .refuses("shove east", Refusal.NO_TARGET)
                    .refuses("hook east", Refusal.NO_TARGET);
        }
    }

    @Test
    void leapClearsAMonsterOrAChasmButNotAWall() {
        with(Boon.LEAP, "@g.   .g@").play("leap east").costs(0);
        with(Boon.LEAP, "@:.   .:@").play("leap east").costs(0);
        for (String map : List.of("@#.", "@.:", "@.r", "@\".")) {
            with(Boon.LEAP, map).refuses("leap east", Refusal.NO_TARGET);
        }
    }

    @Test
    void throwDealsTwoToTheFirstMonsterInView() {
        with(Boon.THROW, "@:::::.ot   @:::::.Ot").play("throw east").costs(0).leaves(Mood.HUNTING, 1);
        with(Boon.THROW, "@\".R").refuses("throw east", Refusal.NO_TARGET);
        with(Boon.THROW, "@.gR").refuses("throw east", Refusal.NO_TARGET);
    }

    @Test
    void hookDragsAMonsterThroughWhatLiesBetween() {
        with(Boon.HOOK, "@.^.O   @O^..").play("hook east").costs(0).leaves(Mood.STUNNED, 2);
        with(Boon.HOOK, "@.:.O   @.:..").play("hook east").costs(0);
    }

    @Test
    void whirlStrikesTheEightTilesAround() {
        with(Boon.WHIRL, """
                RRR.   ....
                g@Re   g@.E
                SRS.   ....
                .e..   .E..
                """).play("whirl").costs(0);
        with(Boon.WHIRL, "g@.R").refuses("whirl", Refusal.NO_TARGET);
    }

    @Test
    void braceBlocksOneTurnAndStunsEachAttacker() {
        Scene scene = with(Boon.BRACE, "R@R").play("brace").tells(BLOCKED, STUNNED, BLOCKED, STUNNED);
        scene.walk("..").costs(0).walk(".").costs(2);
    }

    @Test
    void usesRunOutAndComeBackOnANewFloorOnly() {
        Scene.of("@.")
                .refuses("brace", Refusal.NO_SUCH_BOON)
                .having(Boon.BRACE)
                .play("brace")
                .play("brace")
                .refuses("brace", Refusal.NO_USES_LEFT);
        Hero tired = new Hero(5, "", List.of(Boon.BRACE), List.of(Boon.BRACE), List.of());
        Game out = Maps.walk(Maps.with(Maps.game("@!+", "@!+"), tired), "EE");
        Game below = Maps.turn(out, new Command.Choose(out.offer().get(2))).after();
        assertEquals(2, below.hero().usesLeft(Boon.BRACE));
        Game above = Maps.turn(Maps.with(below, tired), Command.Simple.ASCEND).after();
        assertEquals(1, Maps.turn(above, Command.Simple.DESCEND).after().hero().usesLeft(Boon.BRACE));
    }

    @Test
    void heartRaisesTheMaximumAndFeastHealsUpToIt() {
        assertEquals(6, choosing(Boon.HEART, 2).hero().maxHealth());
        assertEquals(3, choosing(Boon.HEART, 2).health());
        assertEquals(4, choosing(Boon.FEAST, 1).health());
        assertEquals(5, choosing(Boon.FEAST, 4).health());
    }

    @Test
    void satchelAddsSpaceAndFillsIt() {
        Hero hero = choosing(Boon.SATCHEL, 5).hero();
        assertEquals("eas 10", hero.rack() + " " + hero.rackSize());
    }

    @Test
    void compassShowsTheKeyAndTheDoor() {
        assertEquals(Plane.NOWHERE, choosing(Boon.VOICE, 5).view().key());
        Game game = choosing(Boon.COMPASS, 5);
        assertEquals(game.floor().key(), game.view().key());
        assertEquals(game.floor().door(), game.view().door());
    }

    @Test
    void voiceAddsOneToEveryWord() {
        with(Boon.VOICE, "@:t   @:.").holding("art").play("cast art").costs(0);
    }

    @Test
    void echoKeepsTheFirstLetter() {
        assertEquals(
                "a",
                with(Boon.ECHO, "@:t")
                        .holding("tar")
                        .play("cast art")
                        .game()
                        .hero()
                        .rack());
    }

    @Test
    void poetHealsForALongWordThatSlays() {
        assertEquals(
                3,
                with(Boon.POET, "@:t")
                        .health(2)
                        .holding("stare")
                        .play("cast stare")
                        .game()
                        .health());
        assertEquals(
                2,
                with(Boon.POET, "@:t")
                        .health(2)
                        .holding("stare")
                        .play("cast star")
                        .game()
                        .health());
        assertEquals(
                2,
                with(Boon.POET, "@:w")
                        .health(2)
                        .holding("water")
                        .play("cast water")
                        .game()
                        .health());
    }

    @Test
    void poetDoesNotHealForAKillByTheSpikes() {
        Game game = with(Boon.POET, "W:@^R")
                .health(2)
                .holding("whole")
                .play("cast whole")
                .game();
        assertEquals(List.of(1, 2), List.of(game.tally().kills(), game.health()));
    }

    @Test
    void anOfferIsThreeDifferentBoonsAndNoGiftTwice() {
        List<Boon> gifts = List.of(Boon.SATCHEL, Boon.VOICE, Boon.ECHO, Boon.POET, Boon.COMPASS);
        Set<Boon> offered = EnumSet.noneOf(Boon.class);
        for (int i = 0; i < 600; i++) {
            List<Boon> taken = gifts.subList(0, i % 6);
            List<Boon> offer = Boon.offer(new Hero(5, "", taken, List.of(), List.of()), 1, new Rng(i));
            assertEquals(3, offer.size());
            assertEquals(3, Set.copyOf(offer).size());
            assertTrue(Collections.disjoint(offer, taken));
            offered.addAll(offer);
        }
        assertEquals(EnumSet.allOf(Boon.class), offered);
    }

    @Test
    void aShoveStopsAtTheEdgeOfWhatIsInView() {
        with(Boon.SHOVE, "@T\".r   @.T.r").play("shove east").costs(0).leaves(Mood.STUNNED, 2);
    }
}
