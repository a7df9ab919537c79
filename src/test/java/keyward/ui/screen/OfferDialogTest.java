package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.rules.Maps;
import keyward.run.Game;
import keyward.run.Hero;
import org.junit.jupiter.api.Test;

class OfferDialogTest {
    private static Game atTheDoor() {
        List<Boon> held = Stream.of("chant", "quip", "grit", "dream", "curio")
                .map(Boons::named)
                .toList();
        return Maps.walk(
                Maps.with(Maps.game("@!+", "@!+"), new Hero(5, "", held, List.of(), List.of(), List.of())), "EE");
    }

    @Test
    void theOfferShowsWhatIsHeldAndCanBePassed() {
        new Played(atTheDoor()).keys().shows("You hold 5 of 5", "Chant: Vowels are free", "4 Pass");
        new Played(atTheDoor()).keys("4", "enter").recorded("pass");
    }

    @Test
    void fullSlotsAskWhichBoonGoesAndEscapeGoesBack() {
        Game game = atTheDoor();
        new Played(game).keys("3", "enter").shows("Give up which?").recorded();
        new Played(game).keys("3", "enter", "esc").shows("Choose a boon").recorded();
        new Played(game)
                .keys("3", "enter", "2", "enter")
                .recorded("choose " + game.offer().get(2).id() + " for quip");
    }

    @Test
    void theMenuStartsARunAsAnotherHero() {
        Played played = new Played(Maps.game("@!+")).keys("esc", "enter", "end", "enter", "3", "enter", "enter");
        assertEquals("knave", played.last.run().game().hero().role().id());
    }
}
