package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.grid.TileMap;
import keyward.random.Rng;
import keyward.rules.Clock;
import keyward.rules.Kit;
import keyward.rules.Maps;
import keyward.rules.Mood;
import keyward.rules.Scene;
import org.junit.jupiter.api.Test;

class BoonTest {

    private static Scene with(Boon boon, String picture) {
        return Scene.of(picture).having(boon);
    }

    private static Game choosing(Boon boon, int health) {
        Game game = Maps.game("@!+", List.of(Maps.floor("@!+"), Maps.floor("@#!#+", Clock.STOPPED, Kit.NONE)));
        game = Maps.walk(Maps.with(game, game.state().withHealth(health)), "EE");
        game = new Game(game.dungeon(), 1, game.turn(), game.visits(), game.hero(), List.of(boon), game.tally());
        return Maps.turn(game, new Command.Choose(boon)).after();
    }

    @Test
    void shovePushesANeighbourThreeTilesAndStunsIt() {
        with(Boons.named("shove"), "@T....   @...T.")
                .play("shove east")
                .costs(0)
                .leaves(Mood.STUNNED, 2);
        with(Boons.named("shove"), "@.T")
                .refuses("shove east", Refusal.NO_TARGET)
                .refuses("shove west", Refusal.NO_TARGET);
    }

    @Test
    void aShoveThatIsStoppedShortHurts() {
        with(Boons.named("shove"), "@T.#   @.T#").play("shove east").costs(0).leaves(Mood.STUNNED, 1);
    }

    @Test
    void aShoveIntoAChasmKillsAllButFliers() {
        with(Boons.named("shove"), "@O.:.   @..:.").play("shove east").costs(0).tells("Fell Slain");
        with(Boons.named("shove"), "@I:::   @.::I").play("shove east").costs(0);
    }

    @Test
    void rootedMonstersAndStoneCannotBeMoved() {
        for (String map : List.of("@E.", "@N.", "@W.", "@g.")) {
            Scene.of(map)
                    .having(Boons.named("shove"), Boons.named("hook"))
                    .refuses("shove east", Refusal.NO_TARGET)
                    .refuses("hook east", Refusal.NO_TARGET);
        }
    }

    @Test
    void leapClearsAMonsterOrAChasmButNotAWall() {
        with(Boons.named("leap"), "@g.   .g@").play("leap east").costs(0);
        with(Boons.named("leap"), "@:.   .:@").play("leap east").costs(0);
        for (String map : List.of("@#.", "@.:", "@.r", "@\".")) {
            with(Boons.named("leap"), map).refuses("leap east", Refusal.NO_TARGET);
        }
    }

    @Test
    void throwDealsTwoToTheFirstMonsterInView() {
        with(Boons.named("throw"), "@:::::.ot   @:::::.OT")
                .play("throw east")
                .costs(0)
                .leaves(Mood.HUNTING, 1);
        with(Boons.named("throw"), "@\".R").refuses("throw east", Refusal.NO_TARGET);
        with(Boons.named("throw"), "@.gR").refuses("throw east", Refusal.NO_TARGET);
    }

    @Test
    void hookDragsAMonsterThroughWhatLiesBetween() {
        with(Boons.named("hook"), "@.^.O   @O^..").play("hook east").costs(0).leaves(Mood.STUNNED, 2);
        with(Boons.named("hook"), "@.:.O   @.:..").play("hook east").costs(0);
    }

    @Test
    void whirlStrikesTheEightTilesAround() {
        with(Boons.named("whirl"), """
                RRR.   ....
                g@Re   g@.E
                SRS.   ....
                .e..   .E..
                """).play("whirl").costs(0);
        with(Boons.named("whirl"), "g@.R").refuses("whirl", Refusal.NO_TARGET);
    }

    @Test
    void braceBlocksOneTurnAndStunsEachAttacker() {
        Scene scene =
                with(Boons.named("brace"), "R@R").play("brace").tells("PlayerShielded Stunned PlayerShielded Stunned");
        scene.walk("..").costs(0).walk(".").costs(2);
    }

    @Test
    void usesRunOutAndComeBackOnANewFloorOnly() {
        Scene.of("@.")
                .refuses("brace", Refusal.NO_SUCH_BOON)
                .having(Boons.named("brace"))
                .play("brace")
                .refuses("brace", Refusal.NO_USES_LEFT);
        Hero tired =
                new Hero(5, "", List.of(Boons.named("brace")), List.of(Boons.named("brace")), List.of(), List.of());
        Game out = Maps.walk(Maps.with(Maps.game("@!+", "@!+"), tired), "EE");
        Game below = Maps.turn(out, new Command.Choose(out.offer().get(2))).after();
        assertEquals(1, below.hero().usesLeft(Boons.named("brace")));
        Game above = Maps.turn(Maps.with(below, tired), Command.Simple.ASCEND).after();
        assertEquals(0, Maps.turn(above, Command.Simple.DESCEND).after().hero().usesLeft(Boons.named("brace")));
    }

    @Test
    void heartRaisesTheMaximumAndFeastHealsUpToIt() {
        assertEquals(6, choosing(Boons.named("heart"), 2).hero().maxHealth());
        assertEquals(3, choosing(Boons.named("heart"), 2).health());
        assertEquals(4, choosing(Boons.named("feast"), 1).health());
        assertEquals(5, choosing(Boons.named("feast"), 4).health());
    }

    @Test
    void satchelAddsSpaceAndFillsIt() {
        Hero hero = choosing(Boons.named("satchel"), 5).hero();
        assertEquals("eas 10", hero.rack().substring(0, 3) + " " + hero.rackSize());
    }

    @Test
    void compassShowsTheKeyAndTheDoor() {
        assertEquals(TileMap.NOWHERE, choosing(Boons.named("voice"), 5).view().key());
        Game game = choosing(Boons.named("compass"), 5);
        assertEquals(game.floor().key(), game.view().key());
        assertEquals(game.floor().door(), game.view().door());
    }

    @Test
    void voiceAddsOneToEveryWord() {
        with(Boons.named("voice"), "@:t   @:.").holding("art").play("cast art").costs(0);
    }

    @Test
    void echoKeepsTheFirstLetterThatTheRackPays() {
        assertEquals(
                "a",
                with(Boons.named("echo"), "@:t")
                        .holding("ar")
                        .play("cast art")
                        .game()
                        .hero()
                        .rack());
    }

    @Test
    void poetHealsForALongWordThatSlays() {
        assertEquals(
                3,
                with(Boons.named("poet"), "@:t")
                        .health(2)
                        .holding("stare")
                        .play("cast stare")
                        .game()
                        .health());
        assertEquals(
                2,
                with(Boons.named("poet"), "@:t")
                        .health(2)
                        .holding("stare")
                        .play("cast star")
                        .game()
                        .health());
        assertEquals(
                2,
                with(Boons.named("poet"), "@w")
                        .health(2)
                        .holding("water")
                        .play("cast water")
                        .game()
                        .health());
    }

    @Test
    void poetDoesNotHealForAKillByTheSpikes() {
        Game game = with(Boons.named("poet"), "W@^R")
                .health(2)
                .holding("whole")
                .play("cast whole")
                .game();
        assertEquals(List.of(1, 2), List.of(game.tally().kills(), game.health()));
    }

    @Test
    void anOfferIsThreeDifferentBoonsAndNoGiftTwice() {
        List<Boon> gifts = List.of(
                Boons.named("satchel"),
                Boons.named("voice"),
                Boons.named("echo"),
                Boons.named("poet"),
                Boons.named("compass"));
        Set<Boon> offered = new HashSet<>();
        for (int i = 0; i < 600; i++) {
            List<Boon> taken = gifts.subList(0, i % 6);
            List<Boon> offer = BoonOffer.draw(new Hero(5, "", taken, List.of(), List.of(), List.of()), 1, new Rng(i));
            assertEquals(3, offer.size());
            assertEquals(3, Set.copyOf(offer).size());
            assertTrue(Collections.disjoint(offer, taken));
            offered.addAll(offer);
        }
        assertEquals(Boons.ALL.stream().filter(boon -> !boon.rare()).collect(Collectors.toSet()), offered);
    }

    @Test
    void aShoveStopsAtTheEdgeOfWhatIsInView() {
        with(Boons.named("shove"), "@T\".r   @.T.r").play("shove east").costs(0).leaves(Mood.STUNNED, 2);
    }
}
