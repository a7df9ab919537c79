package keyward.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import keyward.content.boons.Boons;
import keyward.random.Rng;
import keyward.rules.Clock;
import keyward.rules.Kit;
import keyward.rules.Maps;
import org.junit.jupiter.api.Test;

/** What a run hands the player so that its choices stay worth making. */
class ProvisionsTest {

    @Test
    void aFeastIsOfferedOnlyToAPlayerWhoHasLostTwoHealth() {
        Hero hero = new Hero(5, "", List.of(), List.of(), List.of(), List.of());
        for (int health : List.of(3, 4)) {
            boolean offered = IntStream.range(0, 50)
                    .anyMatch(i -> BoonOffer.draw(hero, health, new Rng(i)).contains(Boons.named("feast")));
            assertEquals(health == 3, offered);
        }
    }

    @Test
    void aVaultOpensFromACornerButNotFromFartherOff() {
        String map = "@.... .$...";
        Game game = Maps.game(map, List.of(Maps.floor(map, "_a_e")));
        assertNotNull(Vaults.openedBy(game, "rate"));
        assertNull(Vaults.openedBy(Maps.walk(game, "EEE"), "rate"));
    }

    private static Game arriving(Kit kit, String rack) {
        Game start = Maps.game("@!+", List.of(Maps.floor("@!+"), Maps.floor("@!+", Clock.STOPPED, kit)));
        Game cleared = Maps.walk(Maps.with(start, start.hero().withRack(rack)), "EE");
        return Maps.turn(cleared, new Command.Choose(cleared.offer().get(1))).after();
    }

    @Test
    void aNewFloorFillsTheRackAndMakesUpItsVowels() {
        assertTrue(arriving(Kit.NONE, "rtsl").hero().rack().matches("rtsl[aeiou]{3}"));
        assertTrue(arriving(Kit.NONE, "aeio").hero().rack().matches("aeio[^aeiou]{3}"));
    }

    @Test
    void aKitSetsTheRackAndHealthAndAddsItsBoons() {
        Game game = arriving(new Kit("aeg", 2, List.of("satchel")), "rtsl");
        assertEquals(
                "aeg 2/2 10",
                game.hero().rack() + " " + game.health() + "/" + game.hero().maxHealth() + " "
                        + game.hero().rackSize());
    }
}
