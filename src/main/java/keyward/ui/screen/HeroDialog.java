package keyward.ui.screen;

import java.util.List;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.ui.English;
import keyward.ui.Offer;

/** Asks who the next run is to be played as. */
final class HeroDialog {
    private HeroDialog() {}

    /** The hero chosen, or the present one if the player backs out. */
    static HeroClass ask(Window window, Scene scene, HeroClass present) {
        List<Dialog.Item> items = Heroes.ALL.stream()
                .map(hero -> new Dialog.Item(English.capital(hero.id()), Offer.hero(hero)))
                .toList();
        int choice = Dialog.menu(scene, "Heroes", List.of(), items)
                .at(Heroes.ALL.indexOf(present))
                .ask(window);
        return choice == Dialog.CANCELLED ? present : Heroes.ALL.get(choice);
    }
}
