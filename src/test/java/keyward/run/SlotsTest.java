package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.heroes.Heroes;
import keyward.random.Rng;
import keyward.rules.Maps;
import keyward.rules.Scene;
import org.junit.jupiter.api.Test;

/** Taking, swapping and passing. */
class SlotsTest {
    private static final String FULL = "echo brace satchel poet voice";

    private static List<Boon> boons(String names) {
        return Stream.of(names.split(" ")).map(Boons::named).toList();
    }

    /** At the door of the first floor, with 3 health of 5. */
    private static Game offered(String held, String offer) {
        Game game = Maps.game("@!+", "@!+");
        game = Maps.walk(Maps.with(game, game.state().withHealth(3)), "EE");
        return new Game(
                game.dungeon(),
                1,
                game.turn(),
                game.visits(),
                new Hero(5, "", boons(held), List.of(), List.of(), List.of()),
                boons(offer),
                game.tally());
    }

    private static Game after(Game game, String command) {
        return Maps.turn(game, Command.parse(command)).after();
    }

    @Test
    void aSixthBoonReplacesTheOneNamedOrElseTheOldest() {
        Game game = offered(FULL, "silk");
        assertEquals(
                boons("echo brace satchel voice silk"),
                after(game, "choose silk for poet").hero().boons());
        assertEquals(
                boons("brace satchel poet voice silk"),
                after(game, "choose silk").hero().boons());
        assertEquals(Refusal.NO_SUCH_BOON, game.play(Command.parse("choose silk for leap")));
        assertEquals(Refusal.NO_NEED_TO_SWAP, offered("echo", "silk").play(Command.parse("choose silk for echo")));
    }

    @Test
    void healthAndMoreUsesNeedNoSlot() {
        Game game = offered(FULL, "heart brace");
        assertEquals(boons(FULL), after(game, "choose heart").hero().slots());
        assertEquals(boons(FULL), after(game, "choose brace").hero().slots());
    }

    @Test
    void aRunWithMoreBoonsThanSlotsSwapsOneForOne() {
        assertEquals(
                boons(FULL + " hook silk"),
                after(offered(FULL + " leap hook", "silk"), "choose silk for leap")
                        .hero()
                        .boons());
    }

    @Test
    void passingHealsAndScoresALittleAndGoesOn() {
        Game game = offered(FULL, "silk");
        Game below = after(game, "pass");
        assertEquals(
                List.of(2, 4, Tally.PASS),
                List.of(
                        below.depth(),
                        below.health(),
                        below.tally().score() - game.tally().score()));
        assertEquals(Refusal.NOT_OFFERED, below.play(Command.Simple.PASS));
    }

    @Test
    void aPriceInHealthNeverKills() {
        Game game = after(offered("echo", "frenzy"), "choose frenzy");
        assertEquals(List.of(3, 3), List.of(game.health(), game.hero().maxHealth()));
        Game frail = offered("echo", "frenzy");
        frail = Maps.with(
                Maps.with(frail, frail.hero().withMaxHealth(2)), frail.state().withHealth(2));
        assertEquals(1, after(frail, "choose frenzy").health());
    }

    @Test
    void aVaultOffersRareBoonsAndASmallerRackDropsItsWorstLetters() {
        Game game =
                Scene.of("@$", "_a_e").holding("ratesinqzob").play("cast rate").game();
        assertTrue(game.offer().size() == 3 && game.offer().stream().allMatch(Boon::rare), game.offer()::toString);
        game = new Game(game.dungeon(), 1, game.turn(), game.visits(), game.hero(), boons("joker"), game.tally());
        assertEquals("sinob", after(game, "choose joker").hero().rack());
    }

    @Test
    void anOfferLeansTowardABuildThatWasBegunButNotTowardAHerosFirstBoon() {
        Hero weaver = offered("silk", "heart").hero();
        Hero witch =
                Game.start(Maps.game("@!+").dungeon(), Heroes.named("witch")).hero();
        assertEquals(
                List.of(true, false),
                Stream.of(weaver, witch)
                        .map(hero -> IntStream.range(0, 50)
                                .allMatch(i -> BoonOffer.draw(hero, 5, new Rng(i)).stream()
                                        .anyMatch(boon -> boon.build()
                                                == Boons.named("silk").build())))
                        .toList());
    }
}
