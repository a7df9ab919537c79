package keyward.run;

import java.util.ArrayList;
import java.util.List;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.random.Rng;

/** Draws the boons that a door or a vault offers. */
final class BoonOffer {
    private static final int SIZE = 3;

    /** If health were in every offer, it would be the choice every time. */
    private static final int HEALTH_PERCENT = 67;

    private BoonOffer() {}

    /** Three different boons. Another action stands in when health is not on offer, or every gift is taken. */
    static List<Boon> draw(Hero hero, int health, Rng rng) {
        List<Boon> offer = new ArrayList<>();
        Boon.Group first = rng.chance(HEALTH_PERCENT) ? Boon.Group.HEALTH : Boon.Group.ACTION;
        for (Boon.Group group : List.of(first, Boon.Group.ACTION, Boon.Group.GIFT, Boon.Group.ACTION)) {
            List<Boon> open = Boons.ALL.stream()
                    .filter(boon -> boon.group() == group && !offer.contains(boon))
                    .filter(boon ->
                            !(group == Boon.Group.GIFT && hero.has(boon)) && !boon.wasted(hero.maxHealth() - health))
                    .toList();
            if (!open.isEmpty() && offer.size() < SIZE) {
                offer.add(open.get(rng.below(open.size())));
            }
        }
        return offer;
    }
}
