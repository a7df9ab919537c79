package keyward.ui.screen;

import java.util.ArrayList;
import java.util.List;
import keyward.content.boons.Boon;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.ui.Describer;
import keyward.ui.English;
import keyward.ui.Message;
import keyward.ui.Offer;
import org.jspecify.annotations.Nullable;

/** Asks which boon to take and, if the slots are full, which to give up for it. */
final class OfferDialog {
    private final Scene scene;
    private final Game game;
    private final Hero hero;

    OfferDialog(Scene scene, Game game) {
        this.scene = scene;
        this.game = game;
        hero = game.hero();
    }

    /** The choice, or null if the player backs out. */
    @Nullable
    Command ask(Window window) {
        int choice = offer().unbidden().ask(window);
        while (choice != Dialog.CANCELLED) {
            if (choice == game.offer().size()) {
                return Command.Simple.PASS;
            }
            Boon boon = game.offer().get(choice);
            if (!hero.mustSwapFor(boon)) {
                return new Command.Choose(boon);
            }
            int slot = swap(boon).unbidden().ask(window);
            if (slot != Dialog.CANCELLED) {
                return new Command.Choose(boon, hero.slots().get(slot));
            }
            choice = window.closing() ? Dialog.CANCELLED : offer().at(choice).ask(window);
        }
        return null;
    }

    private Dialog offer() {
        List<Message> body = new ArrayList<>();
        body.add(Message.notable(
                hero.slots().isEmpty()
                        ? Offer.held(hero)
                        : "You hold " + hero.slots().size() + " of " + Hero.SLOTS + ":"));
        for (Boon boon : hero.slots()) {
            body.add(Message.quiet(English.capital(boon.id()) + ": " + boon.effect()));
        }
        body.add(Message.plain(""));
        body.add(Message.notable("Choose a boon. Your health is " + game.health() + "/" + hero.maxHealth() + "."));
        List<Dialog.Item> items = new ArrayList<>();
        game.offer().forEach(boon -> items.add(item(boon)));
        items.add(new Dialog.Item("Pass", Offer.PASS));
        String title = game.state().escaped() ? "Floor " + game.depth() + " cleared" : "The vault opens";
        return new Dialog(scene, title, body, items, "Arrows move, Enter chooses");
    }

    private Dialog swap(Boon boon) {
        String name = English.capital(boon.id());
        List<Message> body = List.of(
                Message.good(name + ": " + Describer.boon(boon)),
                Message.notable("Your slots are full. Give up which?"));
        return Dialog.menu(
                scene,
                "Make room for " + name,
                body,
                hero.slots().stream().map(this::item).toList());
    }

    private Dialog.Item item(Boon boon) {
        String key = boon.uses() > 0 && !hero.mustSwapFor(boon) ? " (" + scene.keymap.first(boon, hero) + ")" : "";
        return new Dialog.Item(
                English.capital(boon.id()) + key, Describer.boon(boon) + (boon.fillsSlot() ? "" : " Fills no slot."));
    }
}
